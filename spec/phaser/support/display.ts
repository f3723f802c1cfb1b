/** Runs in the page before all else. Time stands still but in `display.run`, so a busy machine changes nothing. */
export function installDisplay() {
  const epoch = Date.now();
  let now = 1000;
  let lastId = 0;
  let requests = new Map();
  Date.now = () => epoch + Math.round(now);
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => requests.delete(id);

  window.display = {
    rate: 60,
    /** Shows frames for this long, or until `afterFrame` returns true. Returns whether it did. */
    run(seconds, afterFrame) {
      for (let frame = 0; frame < Math.max(1, Math.round(seconds * this.rate)); frame++) {
        now += 1000 / this.rate;
        const due = requests;
        requests = new Map();
        for (const callback of due.values()) callback(now);
        if (afterFrame?.() === true) return true;
      }
      return false;
    },
  };
}
