# build: compile
"""The evaluation function: a seat's chance of winning, linear in the features of its view."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from wildtable.games.gondwana.actions import SAVED_RESCUE
from wildtable.games.gondwana.board import (
    CELLS,
    EMPTY,
    NOWHERE,
    PLOTS,
    ROWS,
    depth,
    distance,
    home,
    in_sector,
    row_of,
)
from wildtable.games.gondwana.bot import features as w
from wildtable.games.gondwana.bot.attack_map import (
    BEATERS,
    BITS,
    GAITS,
    NO_STRIKES,
    anyone,
    attack_map,
    danger,
    entry,
    strike_odds,
)
from wildtable.games.gondwana.bot.belief import Belief, neighbours
from wildtable.games.gondwana.bot.defence import Defence
from wildtable.games.gondwana.bot.features import WORTH
from wildtable.games.gondwana.paths import LEAPS, STEPS
from wildtable.games.gondwana.pieces import (
    BEAGLE,
    COUNTS,
    CROWN,
    DINOSAUR,
    EAGLE,
    HIDDEN,
    KINDS,
    LOSS,
    MOVERS,
    RABBIT,
    SNAKE,
    SPENT,
    UNKNOWN,
    WIN,
    belongs,
    kind_of,
    outcome,
    seat_of,
    status_of,
)
from wildtable.games.gondwana.position import unseen
from wildtable.games.gondwana.rules import AFTER, RESCUING, GondwanaState

CERTAIN: Final = 30.0

_PRIORS: Final = vec[float](w.PRIOR_MEANS)
NO_FEATURES: Final = vec[float]([0.0] * len(w.FEATURES))


class Evaluator:
    """Built once for a decision. It then evaluates the positions that are an action or two away.

    Side 0 is the seat, side 1 its enemy.
    """

    def __init__(self, known: GondwanaState, seat: i64, weights: vec[float]) -> None:
        self.seat = seat
        self.weights = weights
        self.state = known
        self.attacks = vec[i64]()
        self.features = NO_FEATURES[:]
        # How much a point counts in the position evaluated last.
        self.scale = 1.0
        self.belief = Belief(known, 1 - seat)
        self.strike = strike_odds(self.belief.frontier(), 2.5 if known.winding else 1.3)
        # By side * KINDS + kind.
        self.alive = vec[i64]([0] * (2 * KINDS))
        self.crown: i64 = NOWHERE
        for plot in PLOTS:
            if belongs(known.board[plot], seat) and kind_of(known.board[plot]) == CROWN:
                self.crown = plot
        # A row for each hidden enemy, and a last one for the seat's own hidden pieces as the enemy sees them.
        self.rows = vec[i64]([0] * CELLS)
        self.own_row: i64 = len(self.belief.squares)
        # By row * MOVERS + challenger: the points to be expected, and the chance of winning.
        self.prize = vec[float]([0.0] * ((self.own_row + 1) * MOVERS))
        self.wins = self.prize[:]
        for row in range(self.own_row):
            self.rows[self.belief.squares[row]] = row
            self._price(row, self.belief.odds[row * KINDS : (row + 1) * KINDS])
        own, total = unseen(known, seat), 1e-9
        for count in own:
            total += float(count)
        self._price(self.own_row, vec[float]([float(count) / total for count in own]))

    def _price(self, row: i64, odds: vec[float]) -> None:
        # From the weakest challenger up, each beats one more kind.
        wins = odds[CROWN]
        prize = wins * WORTH[CROWN]
        self.wins[row * MOVERS + RABBIT] = wins
        loses = 1.0 - wins - odds[SNAKE] - odds[RABBIT]
        self.prize[row * MOVERS + RABBIT] = prize - loses * WORTH[RABBIT]
        wins += odds[RABBIT]
        prize += odds[RABBIT] * WORTH[RABBIT]
        for turn in range(RABBIT):
            kind = EAGLE - turn
            wins += odds[kind]
            prize += odds[kind] * WORTH[kind]
            snakes = odds[SNAKE] if kind == EAGLE else 0.0
            self.wins[row * MOVERS + kind] = wins + snakes
            self.prize[row * MOVERS + kind] = (
                prize + snakes * WORTH[SNAKE] - (1.0 - wins - snakes) * WORTH[kind]
            )

    def evaluate(self, state: GondwanaState) -> float:
        """The log-odds of winning an unfinished game. Leaves what it saw in `features`."""
        self.state, self.features = state, NO_FEATURES[:]
        self.attacks = attack_map(state.board, state.winding)
        self._count(state)
        if not self._weigh_armies():
            return CERTAIN
        # The side that rolls next.
        ending = state.phase in (AFTER, RESCUING) and state.moves == 0 and not state.skip
        first: i64 = 0 if (state.turn == self.seat) != ending else 1
        features = self.features
        features[w.UNSCALED] = features[w.CONFIDENCE] = 1.0
        features[w.TO_ROLL] = float(1 - first)
        features[w.QUIET] = float(state.quiet * state.quiet) / 3600.0
        for side in range(2):
            self._weigh_places(side)
            self._weigh_attacks(side, 0 if side == first else 1)
        self._weigh_cover()
        if self.crown != NOWHERE:
            Defence(state, self.attacks, self.seat).weigh(self.crown, 1 - first, features)
        for index in range(w.UNSCALED):
            features[index] *= self.scale
        # The lead is that of the armies alone, by the first guesses.
        lead = max(-4.0, min(self._total(_PRIORS, w.OUT), 4.0))
        ahead, behind = math.log(1.0 + math.exp(lead)), math.log(1.0 + math.exp(-lead))
        for offset in range(w.AT_STAKE - w.CROWN_OPEN):
            index = w.CROWN_OPEN + offset
            stake = behind if offset & 1 and index < w.BARE_TO_EAGLES else ahead
            features[w.AT_STAKE + offset] = stake * features[index]
        return self._total(self.weights, len(features))

    def _total(self, weights: vec[float], stop: i64) -> float:
        features, total = self.features, 0.0
        for index in range(stop):
            total += features[index] * weights[index]
        return total

    # The armies, as the cages tell them.

    def _count(self, state: GondwanaState) -> None:
        for side in range(2):
            for kind in range(KINDS):
                self.alive[side * KINDS + kind] = COUNTS[kind] - state.in_cage(self.seat ^ side, kind)

    def _weigh_armies(self) -> bool:
        """Returns whether the enemy has a mover left."""
        features, alive = self.features, self.alive
        points = 20.0
        for side in range(2):
            sign = 1.0 if side == 0 else -1.0
            movers: i64 = 0
            force = 10.0
            for kind in range(CROWN):
                count = alive[side * KINDS + kind]
                if count > 0:
                    points += float(count) * WORTH[kind]
                    features[w.LEAD + kind] += sign * float(count)
                    if kind < MOVERS:
                        movers += count
                        force += float(count) * WORTH[kind]
            if movers == 0:
                return False
            features[w.FEW_MOVERS + side] = 1.0 / float(movers)
            features[w.RATIO] += sign * math.log(force)
            if alive[side * KINDS + BEAGLE] > 0:
                features[w.SOLE_BEAGLE] += sign
                features[w.INSURANCE] += sign * float(self.state.saved_count(self.seat ^ side, SAVED_RESCUE))
            eagles, snakes = alive[side * KINDS + EAGLE], alive[(1 - side) * KINDS + SNAKE]
            features[w.SNAKE_EATERS] -= sign * float(snakes) / float(1 + eagles)
            for emove in range(3):
                features[w.EMOVE_LEAD + emove] += sign * float(
                    self.state.saved_count(self.seat ^ side, emove)
                )
        self.scale = math.pow(320.0 / points, 0.7)
        return True

    def _freed(self, side: i64, rescuer: i64) -> float:
        """The worth of the best mover that this kind could rescue."""
        best = 0.0
        for kind in range(rescuer + 1, MOVERS):
            if self.alive[side * KINDS + kind] < COUNTS[kind]:
                best = max(best, WORTH[kind])
        return best

    # Where the pieces stand.

    def _weigh_places(self, side: i64) -> None:
        board, features, seat = self.state.board, self.features, self.seat ^ side
        hunters = vec[i64](capacity=32)
        hidden: i64 = 0
        sign = 1.0 if side == 0 else -1.0
        for plot in PLOTS:
            piece = board[plot]
            if not belongs(piece, seat):
                continue
            kind, status = kind_of(piece), status_of(piece)
            if status == HIDDEN:
                hidden += 1
            elif kind == SNAKE:
                features[w.KNOWN_SNAKES + side] += 1.0
            if kind >= MOVERS:
                continue
            worth = WORTH[kind]
            room = float(neighbours(board, plot, EMPTY)) / 8.0
            features[w.ROOM + side] += worth * room
            features[w.FREE + kind] += sign * room
            if status == HIDDEN:
                features[w.FREE_HIDDEN + kind] += room
                continue
            if side == 0:
                # The chance of caging a somewhat stronger enemy that cages it.
                features[w.ESCORTED + kind] += danger(self.attacks, plot, max(kind - 3, 0), seat, NO_STRIKES)
            hunters = append(hunters, plot)
            advance = float(depth(seat, plot)) / 11.0
            features[w.HIDDEN_WORTH + side] -= worth
            features[w.OUT + kind] += sign
            features[w.FORWARD + kind] += sign * advance
            features[w.ADVANCE + side] += advance
            features[w.STRONG_ADVANCE + side] += worth * advance
            features[w.CENTRE + side] += worth * float(min(row_of(plot), ROWS - 1 - row_of(plot))) / 4.0
            if status == SPENT:
                features[w.SPENT_WORTH + side] += worth
            else:
                features[w.RESCUE_PROGRESS + side] += advance * advance * self._freed(side, kind)
        features[w.FEW_HIDDEN + side] = 1.0 / float(1 + hidden)
        self._weigh_hunt(side, hunters)

    def _weigh_hunt(self, side: i64, hunters: vec[i64]) -> None:
        """How near the side's exposed movers are to what they could cage, the crown above all."""
        board, features, other = self.state.board, self.features, 1 - side
        sign = 1.0 if side == 0 else -1.0
        for plot in PLOTS:
            piece = board[plot]
            if not belongs(piece, self.seat ^ other):
                continue
            kind, crown = kind_of(piece), self._crown_odds(plot)
            if crown < 0.02 and (status_of(piece) == HIDDEN or kind >= MOVERS):
                continue
            nearest: i64 = 12
            dinosaur: i64 = 12
            eagle: i64 = 12
            for hunter in hunters:
                attacker = kind_of(board[hunter])
                if crown > 0.0 or outcome(attacker, kind) == WIN:
                    gap = distance(plot, hunter)
                    nearest = min(nearest, gap)
                    dinosaur = min(dinosaur, gap) if attacker == DINOSAUR else dinosaur
                    eagle = min(eagle, gap) if attacker == EAGLE else eagle
                    close = crown * _closeness(gap) * _closeness(gap)
                    features[w.HUNTING + attacker] += sign * close
                    features[w.CROWN_CROWD + other] += close
            if crown > 0.0:
                features[w.CROWN_NEAR + other] += crown * _closeness(nearest)
                features[w.CROWN_LEAPER + other] += crown * _closeness(dinosaur)
                features[w.CROWN_EAGLE + other] += crown * _closeness(eagle)
                self._weigh_shelter(other, plot, crown)
            else:
                features[w.PURSUIT + side] += WORTH[kind] * _closeness(nearest)

    def _weigh_shelter(self, side: i64, plot: i64, crown: float) -> None:
        """The ways to a plot that holds the side's crown with that chance."""
        board, features = self.state.board, self.features
        dinosaurs = float(self.alive[(1 - side) * KINDS + DINOSAUR])
        for direction in range(8):
            step = STEPS[direction]
            square = plot + step
            if board[square] == EMPTY:
                features[w.CROWN_OPEN + side] += crown
            while board[square] == EMPTY:
                features[w.CROWN_LINES + side] += crown
                square += step
            if belongs(board[square], self.seat ^ side) and kind_of(board[square]) < RABBIT:
                features[w.CROWN_GUARDS + side] += crown
            if board[plot + LEAPS[direction]] == EMPTY:
                features[w.CROWN_LEAPS + side] += crown * dinosaurs

    def _weigh_cover(self) -> None:
        """How many plots, in hundreds, each side's known movers could strike."""
        features = self.features
        for plot in PLOTS:
            bits = anyone(self.attacks, plot)
            for side in range(2):
                if bits & BEATERS[(self.seat ^ side) * KINDS + EAGLE]:
                    features[w.COVER + side] += 0.01
                    if in_sector(self.seat ^ side, plot):
                        features[w.HOME_COVER + side] += 0.01
                    if bits & BITS[(self.seat ^ side) * KINDS + BEAGLE]:
                        features[w.BEAGLE_COVER + side] += 0.01

    def _crown_odds(self, plot: i64) -> float:
        kind = kind_of(self.state.board[plot])
        if kind == UNKNOWN:
            return self.belief.odds[self.rows[plot] * KINDS + CROWN]
        return 1.0 if kind == CROWN else 0.0

    # What each number offers.

    def _weigh_attacks(self, side: i64, later: i64) -> None:
        board, attacks, features = self.state.board, self.attacks, self.features
        seat, slot = self.seat ^ side, side + 2 * later
        options = BestAttacks()
        for plot in PLOTS:
            piece = board[plot]
            if not belongs(piece, 1 - seat):
                continue
            bits = anyone(attacks, plot)
            if side == 1 and bits >> GAITS and (status_of(piece) != HIDDEN or kind_of(piece) == CROWN):
                self._offer_ambush(options, plot)
            if status_of(piece) != HIDDEN:
                bits &= BEATERS[seat * KINDS + kind_of(piece)]
                if bits or (side == 1 and kind_of(piece) == BEAGLE):
                    self._weigh_threat(side, slot, plot)
            if bits & BEATERS[seat * KINDS + CROWN]:
                self._offer_attacks(options, side, plot, bits)
        self._offer_rescues(options, side)
        for number in range(1, 8):
            features[w.BEST + slot] += max(options.best[number], options.ambush[number]) / 7.0
            features[w.CAPTURE + slot] += options.capture[number] / 7.0
            features[w.CHALLENGE + slot] += options.challenge[number] / 7.0
            features[w.RESCUE + slot] += options.rescue[number] / 7.0
            # The crown must be picked from among the hidden pieces in reach.
            shot = options.crown[number] / 7.0
            features[w.CROWN_SHOT + (slot ^ 1)] += shot / max(options.targets[number], 1.0)
            features[w.CROWN_REACHED + (slot ^ 1)] += shot
            if side == 1:
                features[w.TRAPS + later] += options.traps[number] / max(options.targets[number], 1.0) / 7.0
                features[w.AMBUSH + later] += max(options.ambush[number] - options.best[number], 0.0) / 7.0
                features[w.TRUTH + later] += options.truth[number] / 7.0
        features[w.ALL_CAPTURES + slot] = options.captures / 7.0
        if self.state.saved_count(seat, 0) + self.state.saved_count(seat, 1) > 0:
            features[w.TWICE + slot] = features[w.BEST + slot]

    def _weigh_threat(self, side: i64, slot: i64, plot: i64) -> None:
        features, victim = self.features, kind_of(self.state.board[plot])
        chance = danger(self.attacks, plot, victim, self.seat ^ side, self.strike if side else NO_STRIKES)
        threat = chance * WORTH[victim]
        features[w.THREAT + slot] = max(features[w.THREAT + slot], threat)
        if victim == BEAGLE:
            features[w.BEAGLE_THREAT + slot] = chance

    def _offer_attacks(self, options: "BestAttacks", side: i64, plot: i64, bits: i64) -> None:
        attacks, seat, piece = self.attacks, self.seat ^ side, self.state.board[plot]
        victim, hidden = kind_of(piece), status_of(piece) == HIDDEN
        row = (self.rows[plot] if side == 0 else self.own_row) * MOVERS
        strike = self.strike if side == 0 else NO_STRIKES
        for kind in range(MOVERS):
            own = BITS[seat * KINDS + kind]
            if not bits & own:
                continue
            stake = WORTH[kind]
            revenge = stake * danger(attacks, plot, kind, 1 - seat, strike)
            gain = truth = 0.0
            if hidden:
                gain = self.prize[row + kind] - self.wins[row + kind] * revenge
                if side == 1 and victim != CROWN:
                    verdict = outcome(kind, victim)
                    won = WORTH[victim] - revenge
                    truth = (won if verdict == WIN else -stake if verdict == LOSS else 0.0) - gain
            else:
                gain = WORTH[victim] - revenge
            for number in range(1, 8):
                if entry(attacks, plot, number) & own:
                    if hidden:
                        options.challenge[number] = max(options.challenge[number], gain)
                        options.traps[number] += gain + truth
                    if gain > options.best[number]:
                        options.best[number], options.truth[number] = gain, truth
        crown, worth = self._crown_odds(plot), 0.0 if hidden else WORTH[victim]
        for number in range(1, 8):
            if entry(attacks, plot, number) & bits & BEATERS[seat * KINDS + CROWN]:
                options.crown[number] = max(options.crown[number], crown)
                options.capture[number] = max(options.capture[number], worth)
                options.captures += worth
                options.targets[number] += 1.0 if hidden else 0.0

    def _offer_ambush(self, options: "BestAttacks", plot: i64) -> None:
        """Attacks by the enemy's hidden pieces."""
        victim = kind_of(self.state.board[plot])
        for number in range(1, 8):
            chance = self.strike[(entry(self.attacks, plot, number) >> GAITS) * KINDS + victim]
            if victim == CROWN:
                options.crown[number] = max(options.crown[number], 0.5 * chance)
            else:
                options.ambush[number] += chance * max(WORTH[victim] - options.ambush[number], 0.0)

    def _offer_rescues(self, options: "BestAttacks", side: i64) -> None:
        board, seat = self.state.board, self.seat ^ side
        unspent: i64 = 0
        for plot in PLOTS:
            piece = board[plot]
            if belongs(piece, seat) and kind_of(piece) < RABBIT and status_of(piece) != SPENT:
                unspent |= BITS[seat * KINDS + kind_of(piece)]
        for row in range(ROWS):
            plot = home(1 - seat, row)
            bits = anyone(self.attacks, plot) & unspent
            if bits == 0 or (board[plot] != EMPTY and seat_of(board[plot]) == seat):
                continue
            for kind in range(RABBIT):
                own = BITS[seat * KINDS + kind]
                if bits & own:
                    gain = self._freed(side, kind) * (1.0 if board[plot] == EMPTY else 0.4)
                    for number in range(1, 8):
                        if entry(self.attacks, plot, number) & own:
                            options.rescue[number] = max(options.rescue[number], gain)


class BestAttacks:
    """By number, the best that a side could do with it, in points."""

    def __init__(self) -> None:
        self.best = vec[float]([0.0] * 8)
        self.capture = self.best[:]
        self.challenge = self.best[:]
        self.rescue = self.best[:]
        self.ambush = self.best[:]
        # How much better than it looks the enemy's best challenge really is.
        self.truth = self.best[:]
        # What all its challenges together would really bring.
        self.traps = self.best[:]
        # The chance that an attack meets the crown, and how many hidden pieces are in reach.
        self.crown = self.best[:]
        self.targets = self.best[:]
        self.captures = 0.0


def _closeness(gap: i64) -> float:
    return float((12 - gap) * (12 - gap)) / 121.0
