// What the sections of Set-up share.
import { text } from "../../../shared/text.js";
import { html } from "../../../shared/ui.js";
import { Sheet } from "../../sheet.js";
import { useSetup } from "./requests.js";

export const hasKey = (_room, you) => Boolean(you.host) && you.host.pairing.key;

/** A sheet around `Body`, which is drawn once the set-up has come, and is given all of `useSetup`. */
export function section(name, Body) {
  function Section(party) {
    const tools = useSetup(party);
    return html`<${Sheet} title=${text(`section-${name}`)} close=${party.close} tall>
      ${tools.setup ? html`<${Body} ...${party} ...${tools} />` : html`<p role="status">${text("setup.waiting")}</p>`}
    <//>`;
  }
  return Object.assign(Section, { needs: hasKey, label: () => text(`section-${name}`) });
}

/** Warns that a flag or variable given at the start wins over what is saved here. */
export const OverriddenBy = ({ flag }) => flag && html`<p class="notice">${text("setup.given", { flag })}</p>`;

export const Status = ({ children }) => html`<p class="status" role="status">${children}</p>`;

/** The whole room can read a TV, so a secret shows as dots. */
export const Field = ({ label, name, isSecret, saved, placeholder }) => html`<label>${label}
  <input name=${name} type=${isSecret ? "password" : "text"} autocomplete=${isSecret ? "new-password" : "off"} autocapitalize="off"
    spellcheck=${false} defaultValue=${saved} placeholder=${placeholder} />
</label>`;

/** What is typed stays in the fields and nowhere else. A secret is wiped once `submit` has resolved to true. */
export function Form({ submit, children }) {
  async function onSubmit(event) {
    event.preventDefault();
    const inputs = Array.from(event.target.querySelectorAll("input"));
    const isAccepted = await submit(Object.assign({}, ...inputs.map(({ name, value }) => ({ [name]: value }))));
    if (isAccepted) inputs.filter(({ type }) => type === "password").forEach((input) => { input.value = ""; });
  }
  return html`<form class="fields" onSubmit=${onSubmit}>${children}</form>`;
}
