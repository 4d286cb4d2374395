"""The rules of LINQ: words, votes, and what a reveal leads to."""

from dataclasses import replace

from voicegm.games.base import Event, GameOver, Refused, Rules, Step, Turn, check_players
from voicegm.games.linq import events
from voicegm.games.linq.dealing import deal, role
from voicegm.games.linq.moves import GiveWord, NameSpies, Reseat, RuleOnFamily, TellPassword, Vote
from voicegm.games.linq.scoring import score
from voicegm.games.linq.state import Clue, Phase, Round, Setup, State, reveal

FEWEST, MOST = 3, 8  # players


def start(setup: Setup) -> Step[State]:
    check_players("LINQ", setup.players, FEWEST, MOST)
    state = State(setup, deal(setup, number=1, count=0), dict.fromkeys(setup.players, 0))
    return state, recall(state)


def play(
    state: State, move: GiveWord | Vote | NameSpies | TellPassword | RuleOnFamily | Reseat
) -> Step[State]:
    match move:
        case GiveWord():
            return _give_word(state, move)
        case Vote():
            return _vote(state, move)
        case NameSpies():
            return _name_spies(state, move)
        case TellPassword():
            return _tell_password(state, move)
        case RuleOnFamily():
            return _rule_on_family(state, move)
        case Reseat():
            return _reseat(state, move.players)


def recall(state: State) -> list[Event]:
    current = state.round
    if state.phase == "ruling":
        return [_reveal(state)]
    roles = [role(current, player) for player in current.order if state.setup.tells_roles]
    began = events.RoundBegan(current.number, current.chief, current.drawn)
    return [began, *roles, *awaited(state)]


def awaited(state: State) -> list[Event]:
    current = state.round
    match state.phase:
        case "words" if current.speaker:
            return [Turn(current.speaker)]
        case "votes" if current.votes:
            return [events.VoteAwaited(current.voters[0])]
        case "votes":
            words = {
                p: tuple(c.word for c in current.clues if c.player == p) for p in current.order
            }
            return [events.VotingBegan(words), events.VoteAwaited(current.order[0])]
        case "spies":
            return [events.SpiesAwaited()]
        case "password":
            return [events.PasswordAwaited(state.setup.seated(current.spies))]
    return []


def can_undo(before: State, after: State) -> bool:
    """Never back across a reveal. With booklets we told no secret, so any slip can be mended."""
    if before.setup.box or after.phase == "votes":
        return True
    return after.phase == before.phase == "words" and after.round.clues != ()


def _give_word(state: State, move: GiveWord) -> Step[State]:
    current = state.round
    if state.phase != "words" or move.player != current.speaker:
        return state, [Refused(move.player, "not_your_turn")]
    if not move.one_word:
        return state, [Refused(move.player, "not_one_word", (move.word,))]
    if not move.on_theme:
        return state, [Refused(move.player, "theme", (move.word,))]
    current = replace(current, clues=(*current.clues, Clue(move.player, move.word, move.family)))
    phase: Phase = "words" if current.speaker else "votes"
    state = replace(state, round=current, phase=phase, before_scoring=None)
    if state.setup.strict_family and current.spies_clues("yes"):
        stopped = [*_fouls(current), _reveal(state)]
        state = _dealt_again(replace(state, last_reveal=reveal(state)), current.number)
        return state, [*stopped, *recall(state)]
    return state, [events.WordGiven(move.player, move.word), *awaited(state)]


def _vote(state: State, move: Vote) -> Step[State]:
    if state.phase != "votes" or move.player not in state.setup.players:
        return state, [Refused(move.player, "not_voting")]
    if not _are_two_seats(state, move.seats):
        return state, [Refused(move.player, "two_seats")]
    votes = dict(state.round.votes) | {move.player: frozenset(move.seats)}
    state = replace(state, round=replace(state.round, votes=tuple(votes.items())))
    if not state.round.voters and state.setup.box:
        state = replace(state, phase="spies")
    elif not state.round.voters:
        settled, scored = _settle(state)
        return settled, [events.Voted(move.player), _reveal(state), *scored]
    return state, [events.Voted(move.player), *awaited(state)]


def _name_spies(state: State, move: NameSpies) -> Step[State]:
    if state.phase != "spies" or not _are_two_seats(state, move.seats):
        return state, [Refused(None, "two_seats")]
    state = replace(
        state, round=replace(state.round, spies=frozenset(move.seats)), phase="password"
    )
    return state, awaited(state)


def _tell_password(state: State, move: TellPassword) -> Step[State]:
    if state.phase != "password":
        return state, [Refused(None, "nothing_to_rule")]
    judged = zip(state.round.clues, move.families, strict=True)
    clues = tuple(replace(clue, family=family) for clue, family in judged)
    state = replace(state, round=replace(state.round, password=move.password, clues=clues))
    settled, scored = _settle(state)
    return settled, [_reveal(state), *scored]


def _rule_on_family(state: State, move: RuleOnFamily) -> Step[State]:
    revealed = state if state.phase == "ruling" else state.before_scoring
    if revealed is None:
        return state, [Refused(None, "nothing_to_rule")]
    clues = tuple(
        replace(clue, family="yes" if move.same_family else "no")
        if clue.word == move.word
        else clue
        for clue in revealed.round.clues
    )
    return _settle(replace(revealed, round=replace(revealed.round, clues=clues)))


def _settle(state: State) -> Step[State]:
    """Score the revealed round, unless a doubtful word would change who scores."""
    state = replace(state, last_reveal=reveal(state))
    revealed, current = replace(state, phase="ruling"), state.round
    outcome, points = score(current)
    if outcome == "spies" and current.spies_clues("unsure"):
        return revealed, []
    scores = {player: total + points[player] for player, total in state.scores.items()}
    state = replace(state, scores=scores, before_scoring=revealed)
    scored = [*_fouls(current), events.RoundScored(outcome, points, scores)]
    if winners := tuple(p for p, total in scores.items() if total >= state.setup.target):
        return replace(state, phase="over"), [*scored, GameOver(winners, scores)]
    state = _dealt_again(state, current.number + 1)
    return state, [*scored, *recall(state)]


def _reseat(state: State, players: tuple[str, ...]) -> Step[State]:
    if state.phase == "over" or state.setup.booklets or not FEWEST <= len(players) <= MOST:
        return state, [Refused(None, "reseat")]
    state = replace(state, next_players=players)
    if state.round.clues:
        return state, [events.Reseated(players, now=False)]
    state = _dealt_again(replace(state, before_scoring=None), state.round.number)
    return state, [events.Reseated(players, now=True), *recall(state)]


def _dealt_again(state: State, number: int) -> State:
    if players := state.next_players:
        scores = {player: state.scores.get(player, 0) for player in players}
        setup = replace(state.setup, players=players)
        state = replace(state, setup=setup, scores=scores, next_players=())
    return replace(state, round=deal(state.setup, number, state.round.deal + 1), phase="words")


def _are_two_seats(state: State, seats: tuple[str, ...]) -> bool:
    return len(set(seats)) == 2 and set(seats) <= set(state.setup.seats)


def _fouls(current: Round) -> list[Event]:
    return [Refused(clue.player, "family", (clue.word,)) for clue in current.spies_clues("yes")]


def _reveal(state: State) -> events.Revealed:
    shown = reveal(state)
    return events.Revealed(shown.spies, shown.password, shown.votes)


RULES = Rules[State](
    "linq",
    Setup,
    (GiveWord, Vote, NameSpies, TellPassword, RuleOnFamily, Reseat),
    start,
    play,
    recall,
    awaited,
    lambda state: state.phase == "over",
    can_undo,
)
