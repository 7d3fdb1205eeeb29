import { remark } from "./message.js";

const OWN_MACHINE = /^(|localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Copies a link or, where the browser forbids that, offers it selected. @param {string} address */
export async function shareLink(address) {
  const reach = OWN_MACHINE.test(location.hostname) ? " It works on this machine only." : "";
  try {
    await navigator.clipboard.writeText(address);
    remark(`The link is copied.${reach}`);
  } catch {
    const field = Object.assign(document.createElement("input"), { readOnly: true, value: address });
    field.setAttribute("aria-label", "Link to this position");
    remark(`Copy this link.${reach}`, field);
    field.focus();
    field.select();
  }
}
