import type { PlayableGame } from '../controller/playable-game.js';
import { fail, ok, type Result } from '../engine/result.js';
import { joinLink } from '../link/guest.js';
import { hostLink } from '../link/host.js';
import { formatInvite } from '../link/invite.js';
import type { HostedLink, Invite, Link, LinkProblem } from '../link/link.js';
import { LIMITS } from '../link/protocol.js';
import { type MeetingFault, type Offer, type Part, readOffer } from './meeting.js';
import { FRIEND_MESSAGE, type FriendMessage } from './messages.js';

/** All that a `Meeting` needs from the network: a link that is listening or up, and this side's part in it. */
export interface Contact {
  readonly link: Link<FriendMessage> | HostedLink<FriendMessage>;
  readonly part: Part;
  /** A host's. */
  readonly invite?: Invite;
  /** What `awaitOffer` has taken from the link, for `Meeting.open`. */
  readonly heard?: readonly FriendMessage[];
}

/** What comes of hosting or joining. */
export type Reached = Result<Contact, MeetingFault>;

export async function hostGame(
  offer: Offer,
  { bind, port, seed }: { bind: string; port: number; seed?: string | undefined },
): Promise<Result<Contact & { invite: Invite }, LinkProblem>> {
  const hosted = await hostLink({ schema: FRIEND_MESSAGE, bind, port });
  return hosted.ok ? ok({ ...hosted.value, part: { seat: 'host', offer, seed } }) : hosted;
}

export async function joinGame(
  invite: Invite,
  games: readonly PlayableGame[],
  signal?: AbortSignal,
): Promise<Result<Contact, LinkProblem>> {
  const link = await joinLink(invite, { schema: FRIEND_MESSAGE, signal });
  return link.ok ? ok({ link: link.value, part: { seat: 'guest', games } }) : link;
}

/** What a friend types to join. */
export function joinCommand(invite: Invite): string {
  return `pygames-tui join ${formatInvite(invite)}`;
}

/** Tells which game is on offer before any screen is given over to it. A guest that cannot play it closes the link. */
export async function awaitOffer(
  reached: Reached,
): Promise<Result<{ contact: Contact; offer: Offer }, MeetingFault>> {
  if (!reached.ok) return reached;
  const contact = reached.value;
  const { link, part } = contact;
  if (part.seat === 'host') return ok({ contact, offer: part.offer });
  const heard: FriendMessage[] = [];
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, LIMITS.greetingMs).unref();
    const check = (): void => {
      // A host opens with its name and then its offer.
      if (heard.length < 2 && link.status !== 'closed') return;
      clearTimeout(timer);
      resolve();
    };
    link.listen({
      onMessage(message) {
        heard.push(message);
        check();
      },
      onStatus: check,
    });
  });
  if (link.fault) return fail(link.fault);
  const [, second] = heard;
  if (!second) {
    await link.close();
    return fail({ code: 'silentHost' });
  }
  const offer = second.type === 'offer' ? readOffer(second, part.games) : fail('outOfPlace');
  if (offer.ok) return ok({ contact: { ...contact, heard }, offer: offer.value });
  await link.close(offer.problem);
  return fail({ code: 'refused', reason: offer.problem });
}
