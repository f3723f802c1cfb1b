import { InspectorPanel } from './support/InspectorPanel.js';
import { usePlainPage } from './support/plainPage.js';

const open = usePlainPage();

/** Mounted with one argument, on a machine that the page ticks by itself. */
async function inspectGuard() {
  const page = await open(() => {
    Object.assign(window, createGuard());
    window.inspector = mountInspector(guard);
    guard.Update(0);
  });
  return { page, panel: new InspectorPanel(page) };
}

it('lights the current states at every depth, and shows the statuses of tasks', async () => {
  const { page, panel } = await inspectGuard();
  expect(await panel.named()).toEqual(['Calm', 'Walk']);

  await page.evaluate(() => guard.PerformTransition('noise') && guard.Update(0.1));
  expect(await panel.named()).toEqual(['Alert', 'Selector', 'Search']);
  expect(await panel.named('Failure')).toEqual(['Attack', 'seesPlayer']);

  await page.evaluate(() => Object.assign(blackboard, { seesPlayer: true }) && guard.Update(0.1));
  expect(await panel.named()).toEqual(['Alert', 'Selector', 'Attack', 'combo', 'Wind up']);
  expect(await panel.named('Success')).toEqual(['seesPlayer']);
});

it('lists transitions with their causes', async () => {
  const { page, panel } = await inspectGuard();
  const acts = [
    () => guard.Update(1),
    () => guard.PerformTransition('noise') && guard.Update(0.1),
    () => Object.assign(blackboard, { seesPlayer: true }) && guard.Update(0.1),
    () => guard.PerformTransition('hit') && guard.Switch('Calm'),
  ];
  for (const act of acts) {
    await page.evaluate(act);
    await panel.timeline();
  }
  expect(await panel.timeline()).toEqual([
    'patrol: Walk → Look | after 1 s',
    'guard: Calm → Alert | noise',
    'hunt: (Inactive) → Search | seesPlayer failed',
    'hunt: Search → combo | seesPlayer succeeded, Search ended',
    'guard: Alert → Stunned | hit (any state)',
    'guard: Stunned → Calm | Switch',
    'hunt: combo → (Inactive) | combo ended',
  ]);
});

it('flashes the last transition, and leaves it marked', async () => {
  const { page, panel } = await inspectGuard();
  const flashing = await panel.root.evaluate(async (root) => {
    guard.PerformTransition('noise');
    await new Promise(requestAnimationFrame);
    return root.getAnimations({ subtree: true }).map(({ effect }) => effect.target.firstChild?.textContent);
  });
  expect(flashing).toContain('noise');
  expect(await panel.texts('.arrow.last title')).toEqual(['noise']);
  await page.evaluate(() => guard.PerformTransition('hit'));
  expect(await panel.texts('.arrow.last title')).toEqual(['hit']);
});

it('looks back without a tick option, and leaves the game running', async () => {
  const { page, panel } = await inspectGuard();
  await panel.named();
  await page.evaluate(() => guard.Update(1));
  await panel.named();
  await panel.button('Step back').click();
  await page.evaluate(() => guard.PerformTransition('hit'));
  expect(await panel.named()).toEqual(['Calm', 'Walk']);
  expect(await panel.notice()).toContain('the game runs on');
  await panel.button('Play').click();
  expect(await panel.named()).toEqual(['Stunned']);
  await expect(page.evaluate(() => inspector.Update(1))).rejects.toThrow('no "tick" option');
});

it('follows states that are added later, nested ones too', async () => {
  const page = await open(() => mountInspector((window.machine = StateMachine.Create())));
  const panel = new InspectorPanel(page);
  expect(await panel.texts('.graph')).toEqual(['No states yet']);
  await page.evaluate(() => machine.Build('Outer').Nest(createGuard().guard).Complete().Update(0));
  expect(await panel.named()).toEqual(['Outer', 'Calm', 'Walk']);
  await page.evaluate(() => machine.Update(1));
  expect(await panel.timeline()).toEqual(['patrol: Walk → Look | after 1 s']);
});

it('gives a tree and a machine a tab each, in the container it is given', async () => {
  const page = await open(() => {
    const { tree } = createGuard();
    const patrol = StateMachine.Create('patrol').Build('Walk').Complete();
    mountInspector([tree, patrol], { container: document.body.appendChild(document.createElement('aside')) });
    for (const each of [tree, patrol]) each.Update(0);
  });
  const panel = new InspectorPanel(page);
  expect(await page.locator('aside').getByRole('heading').textContent()).toBe('hunt');
  expect(await panel.named()).toEqual(['Selector', 'Search']);
  await panel.button('patrol').click();
  expect(await panel.named()).toEqual(['Walk']);
});

it('shows names as text, whatever they hold', async () => {
  const names = [
    '<img src=x onerror=alert(1)>',
    '</svg><script>"&amp;',
    '__proto__',
    'constructor',
    '',
    '🦊 1',
  ];
  const page = await open((names) => {
    const machine = StateMachine.Create(names[0]);
    names.forEach((name, index) => {
      machine.Build(name).Complete();
      machine.GetState(name).AddTransition(name, names[(index + 1) % names.length]);
    });
    mountInspector(machine);
    for (const name of names) machine.PerformTransition(name);
  }, names);
  const panel = new InspectorPanel(page);
  expect(await panel.texts('.name')).toEqual(names);
  expect(await panel.texts('.cause')).toEqual(names.toReversed());
  expect(await panel.texts('h2')).toEqual([names[0]]);
  expect(await panel.texts('img, script')).toEqual([]);
});

it('lays out random machines with nothing overlapping or cut off', async () => {
  const page = await open(() => {});
  const faults = await page.evaluate(() => {
    let seed = 1;
    const roll = (count) => (seed = (seed * 48271) % 2147483647) % count;
    return Array.from({ length: 40 }).flatMap((_, round) => {
      const machine = StateMachine.Create();
      const count = 1 + roll(9);
      for (let id = 0; id < count; id++) machine.Build(id).Complete();
      for (let edge = roll(24); edge > 0; edge--) {
        // One target in each machine is missing.
        (roll(8) ? machine.GetState(roll(count)) : machine.anyState).AddTransition(
          `t${edge}`,
          roll(count + 1),
        );
      }
      const inspector = mountInspector(machine);
      const picture = document.body.lastChild.shadowRoot.querySelector('.graph svg');
      const [drawn, shown] = [picture.getBBox(), picture.viewBox.baseVal];
      const boxes = [...picture.querySelectorAll('rect')].map((box) => box.getBoundingClientRect());
      inspector.Unmount();
      const meet = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const fits =
        drawn.x >= shown.x &&
        drawn.y >= shown.y &&
        drawn.x + drawn.width <= shown.x + shown.width &&
        drawn.y + drawn.height <= shown.y + shown.height;
      return fits && boxes.length >= count && !boxes.some((a) => boxes.some((b) => meet(a, b)))
        ? []
        : [round];
    });
  });
  expect(faults).toEqual([]);
});

it('lists a transition once when the game rolls back and runs it again', async () => {
  const { page, panel } = await inspectGuard();
  await page.evaluate(() => {
    window.snapshot = guard.Save();
    for (const dt of [1, 0.5]) guard.Update(dt);
  });
  await panel.timeline();
  await page.evaluate(() => {
    guard.Restore(snapshot);
    for (const dt of [1, 0.6]) guard.Update(dt);
  });
  expect(await panel.timeline()).toEqual(['patrol: Walk → Look | after 1 s']);
});

it('leaves no element, frame request or reference behind', async () => {
  const page = await open(() => {
    window.frameRequests = 0;
    const request = requestAnimationFrame;
    window.nextFrame = () => new Promise(request);
    window.requestAnimationFrame = (callback) => (frameRequests++, request(callback));
    window.before = document.documentElement.outerHTML;
    Object.assign(window, createGuard());
    window.inspector = mountInspector(guard, {
      parts: [{ Save: () => snapshot(), Restore() {} }],
      tick() {},
    });
    function snapshot() {
      return (window.saved = new WeakRef({})).deref();
    }
    inspector.Update(0.1);
    window.host = new WeakRef(document.body.lastChild);
  });
  const isHeld = async () => {
    await page.evaluate(() => nextFrame().then(nextFrame));
    await page.requestGC();
    return page.evaluate(() => [host, saved].map((reference) => reference.deref() !== undefined));
  };
  expect(await isHeld()).toEqual([true, true]);

  await page.evaluate(() => {
    inspector.Unmount();
    inspector.Unmount();
    frameRequests = 0;
  });
  expect(await isHeld()).toEqual([false, false]);
  expect(await page.evaluate(() => [frameRequests, document.documentElement.outerHTML === before])).toEqual([
    0,
    true,
  ]);
});
