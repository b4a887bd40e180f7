// What the relay carries: AES-GCM under the invite's key, around a text signed with the sender's key.
// Everyone with the invite can read. The signature keeps a spectator from posing as a player.

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const [NONCE, PUBLIC_KEY, SIGNATURE] = [12, 65, 64];
export const OVERHEAD = NONCE + PUBLIC_KEY + SIGNATURE + 16;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ id: string, publicKey: Bytes, privateKey: CryptoKey }} Identity */

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {Bytes} publicKey */
const fingerprint = async (publicKey) => hex(new Uint8Array(await crypto.subtle.digest("SHA-256", publicKey), 0, 16));

/** @param {Uint8Array[]} parts @returns {Bytes} */
function join(...parts) {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (joined.set(part, offset), offset + part.length), 0);
  return joined;
}

export const newKey = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** A secret is a key's `d`, `x` and `y`, one after the other. @param {string} secret @returns {Promise<Identity>} */
async function importIdentity(secret) {
  const [d, x, y] = secret.match(/.{43}/g) ?? [];
  const point = { kty: "EC", crv: "P-256", x, y };
  const verifier = await crypto.subtle.importKey("jwk", point, SIGNING, true, ["verify"]);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey("raw", verifier));
  const privateKey = await crypto.subtle.importKey("jwk", { ...point, d }, SIGNING, false, ["sign"]);
  return { id: await fingerprint(publicKey), publicKey, privateKey };
}

/** Resolves to a secret's fingerprint, or to nothing if it is no key. @param {string} secret */
export const identify = async (secret) => (await importIdentity(secret).catch(() => undefined))?.id;

/** Each game gets a key of its own, so that a seat link gives away no other seat. */
export async function newSecret() {
  try {
    const { privateKey } = await crypto.subtle.generateKey(SIGNING, true, ["sign", "verify"]);
    const { d, x, y } = await crypto.subtle.exportKey("jwk", privateKey);
    return [d, x, y].join("");
  } catch {
    return undefined;
  }
}

/** The topic and the cipher that an invite's key stands for. @param {string} key @param {string} secret The signer's */
export async function openRoom(key, secret) {
  const identity = await importIdentity(secret);
  const source = await crypto.subtle.importKey("raw", encode(key), "HKDF", false, ["deriveBits", "deriveKey"]);
  /** @param {string} purpose */
  const hkdf = (purpose) => ({ name: "HKDF", hash: "SHA-256", salt: encode("sttt live 1"), info: encode(purpose) });
  const topic = `sttt/1/${hex(new Uint8Array(await crypto.subtle.deriveBits(hkdf("topic"), source, 128)))}`;
  const cipher = await crypto.subtle.deriveKey(hkdf("cipher"), source, { name: "AES-GCM", length: 256 }, false, [
    "encrypt",
    "decrypt",
  ]);
  // The signature covers the topic, so that a message can't be carried over into another game.
  /** @param {Uint8Array} body */
  const signed = (body) => join(encode(topic), body);

  return {
    topic,

    /** @param {string} text @returns {Promise<Bytes>} */
    async seal(text) {
      // Padding hides the length of a name or a move.
      const body = encode(text + " ".repeat(-encode(text).length & 63));
      const signature = new Uint8Array(await crypto.subtle.sign(SIGNING, identity.privateKey, signed(body)));
      const iv = crypto.getRandomValues(new Uint8Array(NONCE));
      return join(
        iv,
        new Uint8Array(
          await crypto.subtle.encrypt({ name: "AES-GCM", iv }, cipher, join(identity.publicKey, signature, body)),
        ),
      );
    },

    /** Nothing comes of a message that is forged, damaged or under another key. @param {Uint8Array} message */
    async open(message) {
      try {
        const [iv, rest] = [join(message.subarray(0, NONCE)), join(message.subarray(NONCE))];
        const plain = new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, cipher, rest));
        const [publicKey, signature] = [plain.slice(0, PUBLIC_KEY), plain.slice(PUBLIC_KEY, PUBLIC_KEY + SIGNATURE)];
        const body = plain.slice(PUBLIC_KEY + SIGNATURE);
        const verifier = await crypto.subtle.importKey("raw", publicKey, SIGNING, false, ["verify"]);
        if (!(await crypto.subtle.verify(SIGNING, verifier, signature, signed(body)))) return undefined;
        return { from: await fingerprint(publicKey), text: new TextDecoder().decode(body).trimEnd() };
      } catch {
        return undefined;
      }
    },
  };
}
