// At the table: how each player gets their secrets, and whether they arrived.
import { facts, isPlaying } from "../../shared/facts.js";
import { writtenName } from "../../shared/name.js";
import { text } from "../../shared/text.js";
import { html, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { Choice } from "../choice.js";
import { Name, sentence } from "../parts.js";
import { Sheet } from "../sheet.js";
import { hasLanguages, LanguageOfTexts } from "./language.js";

/** `draft` is a number that has been typed and not saved, which no message has gone to. */
function statusOf({ by, status, test, held, missed }, draft) {
  if (draft !== undefined) return "unsaved";
  if (held) return "held";
  if (status === "sent" && test) return "tested";
  return status || (missed ? "missed" : by === "sms" && "saved");
}

function Route({ room, delivery, draft, setDraft, sms, act, close }) {
  const { name, by, number, missed } = delivery;
  const isDrafting = draft !== undefined;
  const status = statusOf(delivery, draft);
  const routes = facts.deliveries.filter((route) => route !== "sms" || sms !== "off");
  const cannotSend = !isDrafting && delivery.status === "sending";

  // Choosing SMS only shows the field for the number. The choice is saved with that number.
  function choose(chosen) {
    if (chosen === "sms") return by === "sms" || isDrafting || setDraft(number || "");
    setDraft(undefined);
    return chosen === by || act("deliver", { name, by: chosen });
  }
  async function save() {
    // The server takes an empty number to mean the old one. "+" is sent instead, so that it is refused.
    const isSaved = !isDrafting || await act("deliver", { name, by: "sms", number: draft || "+" });
    if (isSaved) setDraft(undefined);
    return isSaved;
  }
  // Saves first, so that the message goes to the number on the screen.
  const sender = (type) => async () => (await save()) && act(type, { name });

  return html`<div class="delivery">
    <div class="bar">
      <${Name} name=${name} />
      <small class=${missed || ["failed", "unsaved"].includes(status) ? "failed" : ""} role="status">${status && text(`status-${status}`)}</small>
    </div>
    <${Choice} name="by" label=${writtenName(name)} choices=${routes.map((route) => [route, text(`delivery-${route}`)])}
      chosen=${isDrafting ? "sms" : by} choose=${choose} />
    ${(isDrafting || by === "sms") && html`<form onSubmit=${(event) => { event.preventDefault(); save(); }}>
      <input type="tel" aria-label=${text("messages.number")} placeholder=${text("messages.example")} value=${isDrafting ? draft : number || ""}
        onInput=${({ target }) => setDraft(by === "sms" && target.value === number ? undefined : target.value)} />
      ${hasLanguages && html`<${LanguageOfTexts} name=${name} language=${delivery.language} act=${act} />`}
      <div class="row tools">
        <button disabled=${!isDrafting}>${text("messages.save")}</button>
        <button type="button" disabled=${cannotSend} onClick=${sender("sms_test")}>${text("messages.test")}</button>
        ${isPlaying(room) && html`<button type="button" disabled=${cannotSend || !delivery.can_repeat} onClick=${sender("sms_resend")}>${text("messages.resend")}</button>`}
      </div>
    </form>`}
    ${isPlaying(room) && (by !== "pass" || missed) && html`<div class="row tools">
      <button disabled=${!delivery.can_repeat} onClick=${async () => (await act("show_on_device", { name })) && close()}>${text("messages.show_here")}</button>
      ${missed && html`<button onClick=${() => act("deliver", { name, by })}>${text("messages.dismiss")}</button>`}
    </div>`}
  </div>`;
}

const Unsaved = ({ deliveries, back, discard }) => html`<${Sheet} title=${text("unsaved")} close=${back}>
  ${deliveries.map(({ name, by }) => html`<p>${sentence(`unsaved.${by}`, { name })}</p>`)}
  <div class="row">
    <button class="danger" onClick=${discard}>${text("unsaved.discard")}</button>
    <button onClick=${back}>${text("unsaved.back")}</button>
  </div>
<//>`;

export function Messages({ room, you, act, tell, close }) {
  const { sms, deliveries } = you.host;
  const [drafts, setDrafts] = useState(new Map());
  const [isLeaving, setLeaving] = useState(false);
  // Those who need help come first, in an order that stays put while the sheet is open.
  const [first] = useState(deliveries.filter(({ missed }) => missed).map(({ name }) => name));
  const rows = [true, false].reduce((all, isFirst) => all.concat(deliveries.filter(({ name }) => first.includes(name) === isFirst)), []);
  const unsaved = deliveries.filter(({ name }) => drafts.get(name) !== undefined);

  // Back, or the game moving on, takes the sheet away without asking.
  const dropped = useRef();
  dropped.current = !isLeaving && unsaved[0];
  useLayoutEffect(() => () => dropped.current && tell(text("unsaved.dropped", { name: writtenName(dropped.current.name) })), []);

  if (isLeaving) return html`<${Unsaved} deliveries=${unsaved} back=${() => setLeaving(false)} discard=${close} />`;
  return html`<${Sheet} title=${text("messages")} close=${unsaved.length ? () => setLeaving(true) : close} tall>
    ${sms === "off" && html`<small>${text("messages.no_gateway")}</small>`}
    ${sms === "unapproved" && html`<p class="problem">${text("messages.unapproved")}</p>`}
    ${rows.map((delivery) => html`<${Route} key=${delivery.name} room=${room} delivery=${delivery} sms=${sms} act=${act} close=${close}
      draft=${drafts.get(delivery.name)} setDraft=${(draft) => setDrafts((old) => new Map(old).set(delivery.name, draft))} />`)}
  <//>`;
}

/** In the dock: while secrets are going out, and whenever one has gone astray, unless the screen is needed for tapping names. */
export function MessagesButton({ room, you, open }) {
  const isBusy = !room.paused && (you.turn || ["call", "hands"].includes(room.phase.kind));
  const deliveries = you.host && !isBusy ? you.host.deliveries : [];
  const missed = deliveries.filter((delivery) => delivery.missed);
  const isHandy = ["cards", "discussion"].includes(room.phase.kind) && deliveries.some(({ by }) => by !== "pass");
  const alert = missed.some(({ status }) => status === "failed") ? text("messages.failed") : text("messages.unsure");
  return (isHandy || missed.length > 0)
    && html`<button class=${missed.length ? "danger" : ""} onClick=${() => open(Messages)}>${missed.length ? alert : text("messages")}</button>`;
}
