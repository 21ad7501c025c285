/**
 * Runs `write` soon after the first call, and then at most once a pause, always once after the last call.
 * @param {() => Promise<void>} write
 * @param {number} pause in milliseconds
 * @param {(milliseconds: number) => Promise<unknown>} sleep
 */
export function coalesced(write, pause, sleep) {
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
