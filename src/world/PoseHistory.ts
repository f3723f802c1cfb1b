import type { Undo } from '../core/undo.js';
import { Pose } from '../geometry/Pose.js';
import type { BodyCollider } from './matter/BodyCollider.js';

/**
 * Where the bodies that move were at somebody's last step. Characters that the engine steps share one, and
 * each that is stepped by hand has its own.
 */
export class PoseHistory {
  readonly poses = new Map<BodyCollider, Pose>();
  /** The world's look at which the poses were last taken. */
  takenAt = 0;

  /** From here on, the body's motion counts from where it is now. */
  rebase(collider: BodyCollider): void {
    const pose = this.poses.get(collider) ?? new Pose();
    pose.copy(collider.pose);
    this.poses.set(collider, pose);
  }

  take(look: number): void {
    this.takenAt = look;
    if (this.poses.size > 0) this.poses.forEach(copyPose);
  }

  save(): Undo {
    const { poses, takenAt } = this;
    const colliders = [...poses.keys()];
    const kept = [...poses.values()];
    const numbers: number[] = [];
    for (const { x, y, cos, sin } of kept) numbers.push(x, y, cos, sin);
    return () => {
      this.takenAt = takenAt;
      poses.clear();
      kept.forEach((pose, i) => {
        pose.x = numbers[4 * i];
        pose.y = numbers[4 * i + 1];
        pose.cos = numbers[4 * i + 2];
        pose.sin = numbers[4 * i + 3];
        poses.set(colliders[i], pose);
      });
    };
  }
}

function copyPose(pose: Pose, collider: BodyCollider): void {
  pose.copy(collider.pose);
}
