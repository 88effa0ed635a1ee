import { text } from "../../../shared/text.js";
import { html } from "../../../shared/ui.js";
import { Field, Form, OverriddenBy, section, Status } from "./parts.js";

export const Wifi = section("wifi", ({ setup: { wifi, given }, change }) => html`
  <${OverriddenBy} flag=${given.wifi} />
  <${Status}>${wifi ? text("wifi.saved", { network: wifi.name, has_password: wifi.has_password }) : text("wifi.none")}<//>
  <${Form} submit=${(typed) => change("wifi", typed)}>
    <${Field} label=${text("wifi.name")} name="name" saved=${wifi ? wifi.name : ""} />
    <${Field} label=${text("wifi.password")} name="password" isSecret placeholder=${wifi && wifi.has_password ? text("wifi.unchanged") : ""} />
    <div class="row">
      <button class="primary">${text("setup.save")}</button>
      <button type="button" disabled=${!wifi} onClick=${() => change("wifi", { name: null })}>${text("setup.remove")}</button>
    </div>
  <//>
  <small>${text("wifi.public")}</small>`);
