// A worker inherits the policy of the document that makes it. The page's own lets it reach the site, so a worker that
// runs a solution is made by an empty frame whose policy lets it reach nothing.

const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";

/** @type {Promise<typeof Worker> | undefined} */
let sealed;

/** The frame's `Worker`. What such a worker sends belongs to the frame too, so `instanceof` fails on it. */
export function sealedWorkerClass() {
  sealed ??= new Promise((resolve) => {
    const frame = document.createElement("iframe");
    frame.style.display = "none";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.onload = () => resolve(/** @type {Window & typeof globalThis} */ (frame.contentWindow).Worker);
    document.body.append(frame);
  });
  return sealed;
}
