import { Selector } from './Serial.js';
import type { TaskNode } from './TaskNode.js';

/** A `Selector` that shuffles its children each time it starts, by the tree's seed. */
export class RandomSelector<B = unknown> extends Selector<B> {
  /** @internal */
  static override readonly builtInName: string = 'RandomSelector';
  private readonly asWritten = [...this.treeNode.children];

  override OnStart(): void {
    const children = this.treeNode.children as TaskNode[];
    for (let i = children.length - 1; i > 0; i--) {
      const j = this.tree.random.Below(i + 1);
      const child = children[i];
      children[i] = children[j];
      children[j] = child;
    }
  }

  override OnSave(): unknown {
    return this.treeNode.children.map((child) => this.asWritten.indexOf(child));
  }

  override OnRestore(saved: unknown): void {
    this.treeNode.children = (saved as number[]).map((index) => this.asWritten[index]);
  }
}
