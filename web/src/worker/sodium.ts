// What pbem/crypto/sodium.py calls. Bytes cross as hex, which needs no proxy on either side.
import sodium from "libsodium-wrappers";

type Bytes = Uint8Array;

const onHex =
  (primitive: (...values: Bytes[]) => Bytes) =>
  (...values: string[]): string | undefined => {
    try {
      return sodium.to_hex(primitive(...values.map((value) => sodium.from_hex(value))));
    } catch {
      return undefined;
    }
  };

export async function loadSodium(): Promise<object> {
  await sodium.ready;
  return {
    ed25519Public: onHex((seed) => sodium.crypto_sign_seed_keypair(seed).publicKey),
    sign: onHex((pair, message) => sodium.crypto_sign_detached(message, pair)),
    verify: onHex((key, signature, message) =>
      Uint8Array.of(Number(sodium.crypto_sign_verify_detached(signature, message, key))),
    ),
    x25519Public: onHex((scalar) => sodium.crypto_scalarmult_base(scalar)),
    x25519: onHex((scalar, point) => sodium.crypto_scalarmult(scalar, point)),
    encrypt: onHex((key, nonce, text) =>
      sodium.crypto_aead_chacha20poly1305_ietf_encrypt(text, null, null, nonce, key),
    ),
    decrypt: onHex((key, nonce, text) =>
      sodium.crypto_aead_chacha20poly1305_ietf_decrypt(null, text, null, nonce, key),
    ),
  };
}
