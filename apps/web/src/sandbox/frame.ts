import script from "./frame.script.ts?script";

/** Code may be made and run, but nothing may be fetched. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/**
 * The place where programs run. With no origin of its own, a sandboxed frame cannot reach the page
 * or its storage, and its policy keeps it off the network.
 */
export class Sandbox {
  #frame: HTMLIFrameElement | undefined;

  /** A port to a new frame, which takes the place of the last. */
  async open(): Promise<MessagePort> {
    this.close();
    const frame = document.createElement("iframe");
    this.#frame = frame;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${script}</script>`;
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow!.postMessage(null, "*", [port2]);
    return port1;
  }

  close(): void {
    this.#frame?.remove();
  }
}
