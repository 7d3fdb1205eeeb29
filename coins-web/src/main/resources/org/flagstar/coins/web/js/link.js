/** A position as the part of an address after the #. The version comes last, so that a cut-off link is noticed. */
import { Refusal } from "./rules-api.js";

const LINK_VERSION = "1";

/** @param {Record<string, string>} fields those that are empty are left out @returns {string} */
export function writeLink(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  const encoded = new URLSearchParams([...given, ["v", LINK_VERSION]]).toString();
  return encoded.replaceAll("%2C", ",").replaceAll("%2F", "/");
}

/** @param {string} link @returns {(name: string) => string} a field by name, or "" */
export function readLink(link) {
  const fields = new URLSearchParams(link);
  if (!fields.has("v")) throw new Refusal("its end is missing");
  // A link that is copied from a sentence often brings the full stop or bracket after it along.
  const version = fields.get("v")?.replace(/[^\p{L}\p{N}]+$/u, "");
  if (version !== LINK_VERSION) throw new Refusal("this page does not know its version");
  return (name) => fields.get(name) ?? "";
}

/** @param {string} text @param {number} count @param {number} most @returns {number[]} */
export function readNumbers(text, count, most) {
  const items = text.split(",");
  if (items.length !== count || !items.every((item) => /^\d+$/.test(item) && Number(item) <= most)) {
    throw new Refusal("a number in it is missing or out of range");
  }
  return items.map(Number);
}
