"""Keys, signatures and envelopes, in the formats of OpenSSH and age."""
