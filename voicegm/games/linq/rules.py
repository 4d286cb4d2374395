"""The rules of LINQ: words, votes, and what a reveal leads to."""

from dataclasses import replace

from voicegm.games.base import Event, GameOver, Move, Refused, Rules, Step, Turn, check_players
from voicegm.games.linq import events
from voicegm.games.linq.dealing import BOOKLET_NUMBERS, deal, role
from voicegm.games.linq.moves import (
    CheckWords,
    DrawNumber,
    GiveWord,
    NameSpies,
    Report,
    Reseat,
    RuleOnFamily,
    TellChief,
    TellPassword,
    Vote,
    WithdrawWord,
)
from voicegm.games.linq.reports import reported
from voicegm.games.linq.scoring import score
from voicegm.games.linq.state import Clue, Phase, Round, Setup, State, reveal

SEATS = range(3, 9)


def start(setup: Setup) -> Step[State]:
    check_players("LINQ", setup.players, SEATS)
    state = State(setup, deal(setup, number=1, count=0), dict.fromkeys(setup.players, 0))
    return state, recall(state)


def play(state: State, move: Move) -> Step[State]:
    match move:
        case GiveWord():
            return _give_word(state, move)
        case WithdrawWord():
            return _withdraw_word(state, move.player)
        case Vote():
            return _vote(state, move)
        case Report():
            return _report(state, move)
        case DrawNumber() | TellChief():
            return _from_the_box(state, move)
        case CheckWords(wanted) if state.setup.box and state.setup.pointing:
            state = replace(state, checks_words=wanted)
            return state, [events.WordsChecked(wanted), *awaited(state)[-1:]]
        case NameSpies():
            return _name_spies(state, move)
        case TellPassword():
            return _tell_password(state, move)
        case RuleOnFamily():
            return _rule_on_family(state, move)
        case Reseat():
            return _reseat(state, move)
    return state, [Refused(None, "nothing_to_rule")]


def recall(state: State) -> list[Event]:
    current = state.round
    if state.phase == "ruling":
        return [_reveal(state)]
    roles = [role(current, player) for player in current.present if state.setup.tells_roles]
    began = events.RoundBegan(current.number, current.chief, current.drawn)
    return [began, *roles, *awaited(state)]


def awaited(state: State) -> list[Event]:
    current = state.round
    match state.phase:
        case "words" if state.awaits_a_report:
            return [events.ReportAwaited(current.speaker)]
        case "words" if current.speaker:
            return [Turn(current.speaker)]
        case "votes" if current.votes:
            return [events.VoteAwaited(current.voters[0])]
        case "votes":
            words = {
                p: tuple(c.word for c in current.clues if c.player == p) for p in current.order
            }
            if state.awaits_a_report:
                return [events.VotingBegan(words), events.ReportAwaited(None)]
            return [events.VotingBegan(words), events.VoteAwaited(current.voters[0])]
        case "spies":
            return [events.SpiesAwaited()]
        case "password":
            return [events.PasswordAwaited(state.setup.seated(current.spies))]
    return []


def can_undo(before: State, after: State) -> bool:
    """Forbid going back across a reveal or a deal, unless the box's booklets held the secrets.

    A report can be undone too: everyone had pointed before it.
    """
    scored = (after.before_scoring or after).round
    if before.setup.box or after.phase == "votes":
        return True
    if before.takes_a_report and scored.deal == before.round.deal and scored.reported is not None:
        return True
    if after.phase == "words" and after.round.deal == before.round.deal:
        return bool(before.round.clues or after.round.clues)
    return False


def _give_word(state: State, move: GiveWord) -> Step[State]:
    current = state.round
    if state.phase != "words" or move.player != current.speaker:
        return state, [Refused(move.player, "not_your_turn")]
    if not move.one_word:
        return state, [Refused(move.player, "not_one_word", (move.word,))]
    if not move.on_theme:
        return state, [Refused(move.player, "theme", (move.word,))]
    current = current.with_clue(Clue(move.player, move.word, move.family))
    phase: Phase = "words" if current.speaker else "votes"
    state = replace(state, round=current, phase=phase, before_scoring=None)
    if state.setup.strict_family and current.spies_clues("yes"):
        stopped = [*_fouls(current), _reveal(state)]
        state = _dealt_again(replace(state, last_reveal=reveal(state)), current.number)
        return state, [*stopped, *recall(state)]
    return state, [events.WordGiven(move.player, move.word), *awaited(state)]


def _withdraw_word(state: State, player: str) -> Step[State]:
    clues = state.round.clues
    own = [i for i, clue in enumerate(clues) if clue.player == player]
    if state.phase not in ("words", "votes") or not own or player in state.round.gone:
        return state, [Refused(player, "not_your_turn")]
    current = replace(state.round, clues=(*clues[: own[-1]], *clues[own[-1] + 1 :]))
    return replace(state, round=current, phase="words"), [events.WordWithdrawn(player)]


def _vote(state: State, move: Vote) -> Step[State]:
    if state.phase != "votes" or move.player not in state.round.present:
        return state, [Refused(move.player, "not_voting")]
    if not _are_two_seats(state, move.seats):
        return state, [Refused(move.player, "two_seats")]
    votes = dict(state.round.votes) | {move.player: frozenset(move.seats)}
    heard = (*state.round.heard, move.player) if move.aloud else state.round.heard
    state = replace(state, round=replace(state.round, votes=tuple(votes.items()), heard=heard))
    state, then = _count_votes(state)
    return state, [events.Voted(move.player), *then]


def _count_votes(state: State) -> Step[State]:
    """Reveal the round if every vote is in, or else say what is awaited."""
    if state.round.voters:
        return state, awaited(state)
    if state.setup.box:
        state = replace(state, phase="spies")
        return state, awaited(state)
    settled, scored = _settle(state)
    return settled, [_reveal(state), *scored]


def _report(state: State, move: Report) -> Step[State]:
    current = reported(state, move)
    if isinstance(current, Refused):
        return state, [current]
    state = replace(state, round=current)
    if state.setup.box and current.clues and score(current)[0] == "spies":  # a word may undo them
        state = replace(state, phase="password")
        return state, awaited(state)
    settled, scored = _settle(state)
    return settled, [_reveal(state), *scored]


def _from_the_box(state: State, move: DrawNumber | TellChief) -> Step[State]:
    current = state.round
    if not state.setup.box or state.phase != "words" or current.clues:
        return state, [Refused(None, "round_begun")]
    if isinstance(move, TellChief):
        state = replace(state, round=replace(current, chief=None, own_chief=move.chief))
        told = events.ChiefTold(move.chief.constraint, bool(move.chief.theme or move.chief.form))
        return replace(state, own_chiefs=True), [told, *_whose_turn(state)]
    if move.number not in BOOKLET_NUMBERS:
        return state, [Refused(None, "no_such_number")]
    state = replace(state, round=replace(current, drawn=move.number), own_numbers=True)
    return state, [events.NumberDrawn(move.number), *_whose_turn(state)]


def _whose_turn(state: State) -> list[Event]:
    return [] if state.awaits_a_report else awaited(state)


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


def _reseat(state: State, move: Reseat) -> Step[State]:
    players, setup, current = move.players, state.setup, state.round
    no_booklet = setup.booklets and not (move.at_once and set(players) <= set(setup.players))
    if state.phase == "over" or no_booklet or len(players) not in SEATS:
        return state, [Refused(None, "reseat")]
    state = replace(state, next_players=players, returning=move.scores)
    leaving: frozenset[str] = frozenset()
    if move.at_once and state.phase in ("words", "votes"):
        leaving = frozenset(current.present) - frozenset(players)
    too_few = len(current.present) - len(leaving) < SEATS[0]
    # With the box, we cannot know whether a spy has left.
    if not current.clues or too_few or leaving & current.spies or (leaving and setup.box):
        state = _dealt_again(replace(state, before_scoring=None), current.number)
        return state, [events.Reseated(players, now=True), *recall(state)]
    if not leaving:
        return state, [events.Reseated(players, now=False)]
    told = [events.Skipped(setup.seated(leaving)), events.Reseated(players, now=False)]
    state, then = _skip(state, leaving)
    return state, [*told, *then]


def _skip(state: State, leaving: frozenset[str]) -> Step[State]:
    votes = tuple(vote for vote in state.round.votes if vote[0] not in leaving)
    current = replace(state.round, gone=state.round.gone | leaving, votes=votes)
    state = replace(state, round=current, phase="words" if current.speaker else "votes")
    return (state, awaited(state)) if current.speaker else _count_votes(state)


def _dealt_again(state: State, number: int) -> State:
    players = state.next_players
    if players and state.setup.booklets:
        return replace(state, round=_deal_around(state, number), phase="words")
    if players:
        scores = {p: state.scores.get(p, state.returning.get(p, 0)) for p in players}
        setup = replace(state.setup, players=players)
        state = replace(state, setup=setup, scores=scores, next_players=(), returning={})
    dealt = deal(state.setup, number, state.round.deal + 1)
    dealt = replace(dealt, drawn=None) if state.own_numbers else dealt
    dealt = replace(dealt, chief=None) if state.own_chiefs else dealt
    return replace(state, round=dealt, phase="words")


def _deal_around(state: State, number: int) -> Round:
    """Draw a number at which no absent player is a spy, since printed booklets fix the seats."""
    setup, first = state.setup, state.round.deal + 1
    absent = frozenset(setup.players) - frozenset(state.next_players)
    deals = [deal(setup, number, first + count) for count in range(len(setup.passwords))]
    return replace(next((d for d in deals if not d.spies & absent), deals[0]), gone=absent)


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
    (
        GiveWord,
        WithdrawWord,
        Vote,
        NameSpies,
        TellPassword,
        RuleOnFamily,
        Reseat,
        Report,
        CheckWords,
        DrawNumber,
        TellChief,
    ),
    start,
    play,
    recall,
    awaited,
    lambda state: state.phase == "over",
    SEATS,
    can_undo,
    lasting=(Reseat,),
)
