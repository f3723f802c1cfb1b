import Matter from 'matter-js';
import { Referee } from './Referee.js';
import { Scenario } from './Scenario.js';
import { runTrial } from './trials.js';

const traits = {
  view: 'side',
  up: 'plain',
  moving: false,
  crates: 0,
  characters: 1,
  shape: 'capsule',
  resizes: false,
  fps: 0,
  attaches: false,
};

function start(more) {
  const scenario = new Scenario(1, { ...traits, ...more });
  const { controller } = scenario.players[0];
  return { scenario, controller, referee: new Referee(scenario, controller) };
}

describe('the trials catch a character that', () => {
  it('is inside the level', () => {
    const { scenario, controller, referee } = start();
    Matter.Body.setPosition(scenario.pieces[0].body, controller.position);
    expect(() => referee.afterStep()).toThrow('inside static ground');
  });

  it('has gone through it', () => {
    const { scenario, controller } = start();
    controller.MoveToTarget(scenario.level.point({ x: 0, y: 340 }));
    const referee = new Referee(scenario, controller);
    controller.MoveToTarget(scenario.level.point({ x: 0, y: 500 }));
    expect(() => referee.afterStep()).toThrow('through static ground');
  });

  it('has gone through it while crushed', () => {
    const { scenario, controller } = start();
    controller.MoveToTarget(scenario.level.point({ x: 0, y: 340 }));
    const referee = Object.assign(new Referee(scenario, controller), { crushed: true });
    controller.MoveToTarget(scenario.level.point({ x: 0, y: 500 }));
    expect(() => referee.afterStep()).toThrow('through static ground');
  });

  it('is out of the arena while crushed', () => {
    const { scenario, controller } = start();
    controller.MoveToTarget(scenario.level.point({ x: 0, y: 900 }));
    const referee = Object.assign(new Referee(scenario, controller), { crushed: true });
    expect(() => referee.afterStep()).toThrow('out of the arena');
  });

  it('has speed from nowhere', () => {
    const { scenario, controller } = start({ width: 8, height: 8, scale: 1, rate: 240 });
    const place = scenario.level.point({ x: 0, y: 340 });
    controller.MoveToTarget(place);
    const referee = new Referee(scenario, controller);
    scenario.tick(0);
    controller.MoveToTarget({ x: place.x + 2, y: controller.position.y });
    expect(() => referee.afterStep()).toThrow('speed from nowhere');
  });

  it('cannot jump', () => {
    const { scenario } = start();
    const { input } = scenario.players[0];
    input.ConsumePress = () => false;
    expect(() => runTrial(scenario)).toThrow('cannot jump from rest');
  });

  it('has state that no snapshot holds', () => {
    const make = () => {
      const scenario = new Scenario(1, { ...traits, trial: 'rollback' });
      const { tuning } = scenario.players[0].fsm;
      Matter.Events.on(scenario.level.engine, 'afterUpdate', () => (tuning.walkSpeed += 1e-6));
      return scenario;
    };
    expect(() => runTrial(make(), make)).toThrow('drifts after a rollback');
  });
});
