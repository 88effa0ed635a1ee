// Set-up's way to the server. docs/protocol.md describes the routes.
import { text } from "../../../shared/text.js";
import { useEffect, useRef, useState } from "../../../shared/ui.js";

const REFRESH_MS = 1000;

/** Resolves to {ok: true, data} or {ok: false, message}, where `data` may be a file. Never rejects. */
export async function request(link, path, options) {
  const { token, key } = link.auth;
  const headers = { Authorization: `Basic ${btoa(`${token}:${encodeURIComponent(key || "")}`)}` };
  try {
    const response = await fetch(path, Object.assign({ headers }, options));
    return response.headers.get("Content-Type") === "application/zip" ? { ok: true, data: await response.blob() } : await response.json();
  } catch (_cutOff) {
    return { ok: false, message: text("setup.no_answer") };
  }
}

export const requestChange = (link, type, fields) => request(link, "/setup", { method: "POST", body: JSON.stringify(Object.assign({ type }, fields)) });

/**
 * `setup` is null until it has come, and is then kept fresh. `change` and `attempt` resolve to whether the server agreed, and show
 * its refusal if not. One is sent at a time, and `busyWith` is its type meanwhile.
 */
export function useSetup({ link, tell }) {
  const [setup, setSetup] = useState(null);
  const [busyWith, setBusyWith] = useState(null);
  const changesMade = useRef(0);
  useEffect(() => {
    let timer, isOpen = true;
    async function refresh() {
      const before = changesMade.current;
      const reply = await request(link, "/setup");
      if (!isOpen) return;
      // If a change was answered meanwhile, this reply may be the older of the two.
      if (reply.ok && before === changesMade.current) setSetup(reply.data);
      timer = setTimeout(refresh, REFRESH_MS);
    }
    refresh();
    return () => { isOpen = false; clearTimeout(timer); };
  }, []);

  async function attempt(type, send) {
    if (busyWith) return false;
    setBusyWith(type);
    const reply = await send();
    changesMade.current += 1;
    setBusyWith(null);
    tell(reply.message);
    if (reply.ok) setSetup(reply.data);
    return reply.ok;
  }
  return { setup, busyWith, attempt, change: (type, fields) => attempt(type, () => requestChange(link, type, fields)) };
}
