import type { ReadonlyMatch } from '../engine/match.js';
import type { Result } from '../engine/result.js';
import { fail, unwrap } from '../engine/result.js';
import type { Change, MoveSource } from './game-controller.js';
import type { PlayableGame, Player, Seat, SeatNumber } from './playable-game.js';

type Submit<State, Move> = (seat: SeatNumber, move: Move, source: MoveSource) => Result<State>;

type Reports = Pick<Seat, 'reportSolverDown' | 'forfeit'>;

/** Who sits where in one match. A seat without a player is a person's. */
export class Seats<Options, State, Move> {
  readonly #game: PlayableGame<Options, State, Move>;
  readonly #match: ReadonlyMatch<Options, State, Move>;
  readonly #submit: Submit<State, Move>;
  readonly #reports: Reports;
  readonly #players = new Map<SeatNumber, Player<Options, State, Move>>();
  readonly #started = new Set<Player<Options, State, Move>>();

  constructor(
    game: PlayableGame<Options, State, Move>,
    match: ReadonlyMatch<Options, State, Move>,
    submit: Submit<State, Move>,
    reports: Reports,
  ) {
    this.#game = game;
    this.#match = match;
    this.#submit = submit;
    this.#reports = reports;
  }

  get hasPlayers(): boolean {
    return this.#players.size > 0;
  }

  /** Always false in a game without turns. */
  get isWaitingForPlayer(): boolean {
    return !this.#match.ending && this.#isWaitingForPlayerIn(this.#match.state);
  }

  /** Whether the log holds more than a player's opening moves. */
  get hasPersonMoved(): boolean {
    const { rules, options, seed, log } = this.#match;
    let state = rules.start(options, seed);
    for (const { move } of log) {
      if (!this.#isWaitingForPlayerIn(state)) return true;
      state = unwrap(rules.play(state, move));
    }
    return false;
  }

  /** Whose move this would be. */
  ownerOf(move: Move): SeatNumber {
    return this.#game.seatOfMove?.(move) ?? this.#game.seatToMove?.(this.#match.state) ?? 0;
  }

  hasPlayer(seat: SeatNumber): boolean {
    return this.#players.has(seat);
  }

  nameOf(seat: SeatNumber): string | undefined {
    return this.#players.get(seat)?.name;
  }

  /** Without a player, the seat goes back to a person. */
  give(seat: SeatNumber, player: Player<Options, State, Move> | undefined): void {
    const last = this.#players.get(seat);
    if (last) this.#stop(last);
    if (player) this.#players.set(seat, player);
    else this.#players.delete(seat);
  }

  /** Passes a change on to the players, and starts or stops them. */
  tell(change: Change<State, Move>, isRunning: boolean): void {
    for (const [number, player] of this.#players) {
      if (this.#started.has(player)) player.onChange(change);
      else if (isRunning) this.#start(player, number);
      // Last, so that it hears of the move that ends the game.
      if (!isRunning) this.#stop(player);
    }
  }

  #isWaitingForPlayerIn(state: State): boolean {
    const seat = this.#game.seatToMove?.(state);
    return seat !== undefined && this.hasPlayer(seat);
  }

  #start(player: Player<Options, State, Move>, number: SeatNumber): void {
    this.#started.add(player);
    player.start({
      number,
      match: this.#match,
      submit: (move, source = 'player') =>
        this.#started.has(player) ? this.#submit(number, move, source) : fail({ code: 'notInPlay' }),
      ...this.#reports,
    });
  }

  #stop(player: Player<Options, State, Move>): void {
    if (this.#started.delete(player)) player.stop();
  }
}
