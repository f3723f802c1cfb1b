import { InputController } from 'matter-character';
import { FULL_STICK, type Controls } from '../game/state.js';
import { showScores, showStatus, statusOf } from './hud.js';
import { Picture } from './Picture.js';
import { Session } from './Session.js';

// Two windows on one desk would both follow the pad.
const input = new InputController({ padNeedsFocus: true });

function readControls(): Controls {
  const { x, y } = input.GetKey('inputV');
  return {
    x: Math.round(x * FULL_STICK),
    y: Math.round(y * FULL_STICK),
    run: input.GetKey('Run'),
    holdsJump: input.GetKey('Jump'),
    pressesJump: input.ConsumePress('Jump'),
  };
}

function play(session: Session): void {
  const { room } = session;
  const picture = new Picture(document.querySelector('canvas')!, session);
  let frame = requestAnimationFrame(function draw(now) {
    frame = requestAnimationFrame(draw);
    session.update(now, readControls);
    if (!session.isLive) input.ClearPresses();
    picture.draw(now);
    showStatus(statusOf(session));
  });
  room.onStateChange(() => showScores(session));
  room.onLeave(() => {
    cancelAnimationFrame(frame);
    showStatus('The connection is lost. Reload the page to join again.');
  });
  addEventListener('pagehide', () => void room.leave());
  // For the console, and for the browser test.
  Object.assign(window, { session });
}

Session.join(location.origin).then(play, (error: Error) => showStatus(`Cannot join: ${error.message}`));
