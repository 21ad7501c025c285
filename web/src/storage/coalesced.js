/**
 * Runs `write` soon after the first call, and then at most once a pause, always once after the last call.
 * @param {() => Promise<void>} write
 * @param {number} pause in milliseconds
 */
export function coalesced(write, pause) {
  let [isWanted, isRunning] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      await sleep(0);
      while (isWanted) {
        isWanted = false;
        await write();
        await sleep(pause);
      }
    } finally {
      isRunning = false;
    }
  };
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
