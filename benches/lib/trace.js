/** Runs `action`, and gives a function that lists the CPU time of each task on one of the page's threads, in
 * milliseconds. Those hold on a busy machine, where the time on the clock does not. */
export async function traceTasks(browser, page, action) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await action();
  await page.evaluate(() => void performance.mark("traced page"));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // The browser draws parts of its own window as pages, in other processes.
  const mark = traceEvents.find(({ name }) => name === "traced page");
  const events = traceEvents.filter(({ pid }) => pid === mark.pid);
  return (thread) => {
    const ids = events.filter(({ args }) => args?.name === thread).map(({ tid }) => tid);
    const run = events.filter(({ tid, name }) => ids.includes(tid) && name === "ThreadControllerImpl::RunTask");
    return run.map(({ tdur = 0 }) => tdur / 1000);
  };
}
