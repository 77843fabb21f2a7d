// A playing card, with an index large enough for a phone. The shapes are in index.html.
const SUITS: Record<string, [name: string, symbol: string]> = {
  C: ["clubs", "♣"],
  D: ["diamonds", "♦"],
  H: ["hearts", "♥"],
  S: ["spades", "♠"],
  X: ["stars", "★"],
};
const RANK_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export function readCard(card: string) {
  const [suit, symbol] = SUITS[card.slice(-1)] ?? ["joker", ""];
  if (suit === "joker") return { rank: "", suit, name: "joker", short: "Joker" };
  const rank = card.slice(0, -1);
  // U+FE0E keeps a phone from drawing the suit as an emoji.
  return {
    rank,
    suit,
    name: `${RANK_NAMES[rank] ?? rank} of ${suit}`,
    short: `${rank}${symbol}\ufe0e`,
  };
}

function Art({ rank, suit }: { rank: string; suit: string }) {
  if (suit === "joker") {
    return (
      <>
        <text x="8" y="32" class="word" textLength="84" lengthAdjust="spacingAndGlyphs">
          JOKER
        </text>
        <use href="#court-J" transform="translate(-35 20)scale(1.7)" />
      </>
    );
  }
  return (
    <>
      <text
        x="7"
        y="45"
        textLength={rank === "10" ? 50 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {rank}
      </text>
      <use href={`#${suit}`} transform="translate(77 27)scale(.33)" />
      {"JQK".includes(rank) ? (
        <use href={`#court-${rank}`} transform="translate(-25 33)scale(1.5)" />
      ) : (
        <use href={`#${suit}`} transform="translate(50 95)scale(.66)" />
      )}
    </>
  );
}

/** Without a card it lies face down. `note` is spoken after its name. */
export function Card({ card, note = "" }: { card?: string; note?: string }) {
  const face = card ? readCard(card) : null;
  const name = [face?.name ?? "a card face down", note].filter(Boolean).join(", ");
  return (
    <svg class={`card ${face?.suit ?? ""}`} viewBox="0 0 100 140" role="img" aria-label={name}>
      <use href={face ? "#blank" : "#back"} />
      {face && <Art rank={face.rank} suit={face.suit} />}
    </svg>
  );
}
