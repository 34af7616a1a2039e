import { Button } from "../panel/Button";
import { LinkField } from "../panel/LinkField";
import type { Connection } from "./connection";

/** What the two players have to settle: the invitation, a draw or a rematch. */
export function Offers({ connection }: { connection: Connection }) {
  const { game, seat } = connection.state;
  const button = (type: `${"offer" | "decline"}_${"draw" | "rematch"}` | "join", text: string) => (
    <Button primary={!type.startsWith("decline")} onClick={() => connection.act({ type })}>
      {text}
    </Button>
  );
  if (game.status === "waiting") {
    // Joining takes a click, so that a chat program's preview of the link cannot take the seat.
    if (seat === null) return button("join", "Join the game");
    return <LinkField label="Send this link to your friend" address={location.href} />;
  }
  if (game.rematch) {
    return (
      <a class="button primary" href={`/friend/${game.rematch}`}>
        Go to the rematch
      </a>
    );
  }
  if (seat === null) return null;
  const subject = game.status === "over" ? "rematch" : "draw";
  const offer = game[`${subject}_offer`];
  if (offer == null) return subject === "rematch" ? button("offer_rematch", "Rematch") : null;
  if (offer === seat) return subject === "rematch" ? button("decline_rematch", "Withdraw") : null;
  return (
    <>
      {button(`offer_${subject}`, `Accept the ${subject}`)}
      {button(`decline_${subject}`, "Decline")}
    </>
  );
}
