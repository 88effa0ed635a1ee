import { text } from "../../../shared/text.js";
import { html } from "../../../shared/ui.js";
import { Field, Form, OverriddenBy, section, Status } from "./parts.js";

export const Network = section("network", ({ you, setup: { address, addresses, port, given }, change }) => html`
  <${Status}>${text("network.now", { url: you.join.url })} <small>${text("network.saved_port", { port })}</small><//>
  <${OverriddenBy} flag=${given.address} />
  <${Form} submit=${(typed) => change("address", typed)}>
    <div class="row beside">
      <${Field} label=${text("network.address")} name="address" saved=${address || ""} placeholder=${text("network.automatic")} />
      <button>${text("setup.save")}</button>
    </div>
    <small>${text("network.found", { addresses: addresses.join(", ") })}</small>
  <//>
  <${OverriddenBy} flag=${given.port} />
  <${Form} submit=${(typed) => change("port", typed)}>
    <div class="row beside">
      <${Field} label=${text("network.port")} name="port" saved=${String(port)} />
      <button>${text("setup.save")}</button>
    </div>
    <small>${text("network.moving")}</small>
  <//>`);
