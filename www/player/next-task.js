/** Lets the browser have a turn. A timer would do, but a chain of them is held back by 4 ms each. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
