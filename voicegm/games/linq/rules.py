"""The rules of LINQ."""

from dataclasses import replace

from voicegm.games.base import Event, GameOver, Refused, Rules, Step, check_players, shuffled
from voicegm.games.linq import events
from voicegm.games.linq.moves import GiveWord, RuleOnFamily, Vote
from voicegm.games.linq.state import Clue, Round, Setup, State

_PLAYERS_FOR_HINTS = 7


def start(setup: Setup) -> Step[State]:
    check_players("LINQ", setup.players, 4, 8)
    state = State(setup, _deal(setup, number=1, deal=0), dict.fromkeys(setup.players, 0))
    return state, recall(state)


def play(state: State, move: GiveWord | Vote | RuleOnFamily) -> Step[State]:
    match move:
        case GiveWord():
            return _give_word(state, move)
        case Vote():
            return _vote(state, move)
        case RuleOnFamily():
            return _rule_on_family(state, move)


def recall(state: State) -> list[Event]:
    current = state.round
    if state.phase == "ruling":
        return [_reveal(current)]
    roles = [role(current, player) for player in current.order]
    return [events.RoundBegan(current.number, current.chief), *roles, *awaited(current)]


def role(current: Round, player: str) -> events.Role:
    spy = player in current.spies
    return events.Role(spy, current.password if spy else None, current.hints.get(player), to=player)


def awaited(current: Round) -> list[Event]:
    """What the table is waiting for."""
    if current.speaker:
        return [events.Turn(current.speaker)]
    if current.votes:
        return [events.VoteAwaited(player) for player in current.voters[:1]]
    words = {p: tuple(c.word for c in current.clues if c.player == p) for p in current.order}
    return [events.VotingBegan(words), events.VoteAwaited(current.order[0])]


def score(current: Round) -> tuple[events.Outcome, dict[str, int]]:
    """The first of the rulebook's three cases that applies."""
    right = {player for player, seats in current.votes if seats == current.spies}
    outcome: events.Outcome
    if finders := right - current.spies:
        outcome, scorers, points = "unmasked", finders, 2
    elif right == current.spies and not current.spies_clues("yes"):
        outcome, scorers, points = "spies", right, 2
    else:
        outcome, scorers, points = "jammed", set(current.order) - current.spies, 1
    return outcome, {player: points * (player in scorers) for player in current.order}


def _deal(setup: Setup, number: int, deal: int) -> Round:
    players, seed = setup.players, setup.seed
    first = (players.index(shuffled(players, seed, "first")[0]) + number - 1) % len(players)
    seats = shuffled(players, seed, f"roles {deal}")
    spies, innocents = seats[:2], seats[2:]
    # Drawn for each innocent apart: a ring would let them infer more from a hint.
    hints = {
        player: next(p for p in shuffled(innocents, seed, f"hint {deal} {seat}") if p != player)
        for seat, player in enumerate(innocents)
        if len(players) >= _PLAYERS_FOR_HINTS
    }
    return Round(
        number,
        deal,
        order=players[first:] + players[:first],
        password=setup.passwords[deal % len(setup.passwords)],
        spies=frozenset(spies),
        hints=hints,
        chief=setup.chiefs[(number - 1) % len(setup.chiefs)] if setup.chiefs else None,
    )


def _give_word(state: State, move: GiveWord) -> Step[State]:
    current = state.round
    if state.phase != "words" or move.player != current.speaker:
        return state, [Refused(move.player, "not_your_turn")]
    if not move.one_word:
        return state, [Refused(move.player, "not_one_word", (move.word,))]
    if not move.on_theme:
        return state, [Refused(move.player, "theme", (move.word,))]
    current = replace(current, clues=(*current.clues, Clue(move.player, move.word, move.family)))
    if state.setup.strict_family and current.spies_clues("yes"):
        state, dealt = _next_deal(state, current.number)
        return state, [*_fouls(current), _reveal(current), *dealt]
    state = replace(state, round=current, phase="words" if current.speaker else "votes")
    return state, [events.WordGiven(move.player, move.word), *awaited(current)]


def _vote(state: State, move: Vote) -> Step[State]:
    current, seats = state.round, frozenset(move.seats)
    if state.phase != "votes":
        return state, [Refused(move.player, "not_voting")]
    if len(seats) != 2 or not seats <= set(current.order):
        return state, [Refused(move.player, "two_seats")]
    votes = dict(current.votes) | {move.player: seats}
    current = replace(current, votes=tuple(votes.items()))
    state = replace(state, round=current)
    if current.voters:
        return state, [events.Voted(move.player), *awaited(current)]
    state, scored = _settle(replace(state, phase="ruling"))
    return state, [events.Voted(move.player), _reveal(current), *scored]


def _rule_on_family(state: State, move: RuleOnFamily) -> Step[State]:
    if state.phase != "ruling":
        return state, [Refused(None, "nothing_to_rule")]
    doubtful = state.round.spies_clues("unsure")[0]
    ruled = replace(doubtful, family="yes" if move.same_family else "no")
    clues = tuple(ruled if clue == doubtful else clue for clue in state.round.clues)
    return _settle(replace(state, round=replace(state.round, clues=clues)))


def _settle(state: State) -> Step[State]:
    """Score the revealed round, unless a doubtful word would change who scores."""
    current = state.round
    outcome, points = score(current)
    if outcome == "spies" and current.spies_clues("unsure"):
        return state, []
    scores = {player: total + points[player] for player, total in state.scores.items()}
    state = replace(state, scores=scores)
    scored = [*_fouls(current), events.RoundScored(outcome, points, scores)]
    if winners := tuple(p for p, total in scores.items() if total >= state.setup.target):
        return replace(state, phase="over"), [*scored, GameOver(winners, scores)]
    state, dealt = _next_deal(state, current.number + 1)
    return state, [*scored, *dealt]


def _next_deal(state: State, number: int) -> Step[State]:
    state = replace(state, round=_deal(state.setup, number, state.round.deal + 1), phase="words")
    return state, recall(state)


def _fouls(current: Round) -> list[Event]:
    return [Refused(clue.player, "family", (clue.word,)) for clue in current.spies_clues("yes")]


def _reveal(current: Round) -> events.Revealed:
    def seated(seats: frozenset[str]) -> tuple[str, ...]:
        return tuple(player for player in current.order if player in seats)

    votes = {player: seated(seats) for player, seats in current.votes}
    return events.Revealed(seated(current.spies), current.password, votes)


RULES = Rules[State](
    "linq", Setup, (GiveWord, Vote, RuleOnFamily), start, play, recall, lambda s: s.phase == "over"
)
