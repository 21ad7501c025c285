// A page cannot read CPU time, only the clock. So before a run is called slow, this checks that the CPU was free.
import { catalogue } from "#bridge";

const BEAT_MS = 250;
// A hidden tab's timers come once a second.
const LONGEST_BEAT_MS = 1500;
const PROBE_MS = 120;
// Shorter runs are only trials in a search, so the CPU's load is not measured for them.
const PROBED_SECONDS = 1;
// The page's limits are a multiple of a judge's, so a run with this share of them has had more than a judge gives.
const FAIR_SHARE = 1.2 / catalogue.limits.slowdown;

/** Watches from now until `stop`. */
export function watchForStarving() {
  const start = Date.now();
  let [last, awake] = [start, 0];
  /** @type {MessageChannel | undefined} */
  let relay;
  let timer = setTimeout(beat, BEAT_MS);

  function count() {
    const gap = Date.now() - last;
    last += gap;
    if (gap < LONGEST_BEAT_MS) awake += gap;
  }

  // A timer that is set by a timer would come only once a minute in a tab that has long been hidden.
  function beat() {
    count();
    relay ??= new MessageChannel();
    relay.port1.onmessage = () => {
      timer = setTimeout(beat, BEAT_MS);
    };
    relay.port2.postMessage(null);
  }

  return {
    stop() {
      count();
      clearTimeout(timer);
      relay?.port1.close();
    },
    /** @param {number} seconds that the run was to have */
    wasStarved: (seconds) => (awake / 1000) * (seconds < PROBED_SECONDS ? 1 : shareOfCore()) < FAIR_SHARE * seconds,
  };
}

/** How much of a core a busy thread gets just now: its clock jumps whenever the system runs something else. */
function shareOfCore() {
  const steps = [];
  const start = performance.now();
  for (let last = start; last - start < PROBE_MS; ) {
    const now = performance.now();
    if (now > last) steps.push(now - last);
    last = now;
  }
  const resolution = steps.sort((a, b) => a - b)[steps.length >> 1];
  const running = steps.filter((step) => step <= 2 * resolution + 0.5).reduce((sum, step) => sum + step, 0);
  return running / (performance.now() - start);
}
