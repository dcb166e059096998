// Following one game on the server. Each request is answered when there is something new.

const RETRY_MS = 1000;
let current;

const visible = () =>
  new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve();
  });

export async function follow(game, left, onState, onLost) {
  current?.abort();
  const { signal } = (current = new AbortController());
  let seen = "";
  while (!signal.aborted) {
    let state;
    try {
      const reply = await fetch(`/state?${new URLSearchParams({ game, seen, left })}`, { signal });
      state = await reply.json();
    } catch {
      if (signal.aborted) return;
      seen = "";
      onLost();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (state && !signal.aborted) {
      [seen, left] = [state.version, ""];
      game ||= state.game;
      onState(state);
    }
    // A browser allows one server about six connections, between all its tabs.
    await visible();
  }
}
