import { MergedInput, ReplayPlayer, ReplayRecorder, VirtualInput } from 'matter-character';

describe.each([[undefined], [['Dash']], [['Run', 'Dash', 'Jump']]])(
  "a game's source that lists %j",
  (actions) => {
    const holdingJump = {
      actions,
      GetKey: (name) => (name === 'inputV' ? { x: 0, y: 0 } : name === 'Jump'),
      ConsumePress: () => false,
      ClearPresses() {},
    };

    it('is merged with no action taken for another', () => {
      const touch = new VirtualInput();
      const input = new MergedInput(holdingJump, touch);
      touch.Set('Run', true);
      expect([input.GetKey('Jump'), input.GetKey('Run'), input.ConsumePress('Run')]).toEqual([
        true,
        true,
        true,
      ]);
    });

    it('has Jump recorded, though the game did not read it', () => {
      const recorder = new ReplayRecorder(holdingJump);
      recorder.EndStep(1 / 60);
      expect(new ReplayPlayer(recorder.Export()).GetKey('Jump')).toBe(true);
    });
  },
);

it('a replay file may list its actions in any order', () => {
  const file = JSON.parse(new ReplayRecorder(new VirtualInput()).Export());
  const changes = [{ step: 0, dt: 1, held: ['Run'] }];
  const player = new ReplayPlayer({ ...file, actions: ['Dash', 'Run'], length: 1, changes });
  expect([player.GetKey('Jump'), player.GetKey('Run')]).toEqual([false, true]);
});
