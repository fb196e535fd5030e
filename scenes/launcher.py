"""Every way into a game, and the question that guards a game in progress."""

from game.core.language import _
from game.core.session import AnySession
from scenes.confirm import Confirm
from scenes.context import Context
from scenes.loading import Loading
from scenes.play import Play


class Launcher:
    def __init__(self, context: Context) -> None:
        self.context = context

    def play(self, session: AnySession, ask: bool = True) -> None:
        context, rules = self.context, session.rules
        rival = context.store.in_progress(rules.category, session.record.daily)
        if ask and rival and rival.turns:
            question = (
                _("Restart this game?") if rival.code == rules.code else _("Start a new game?")
            )
            context.scenes.push(
                Confirm(
                    context,
                    question,
                    _("The game in progress will end."),
                    lambda: self.play(session, ask=False),
                )
            )
        else:
            session.record.assisted |= context.store.has_played(rules.code)
            context.scenes.go_home(Play(context, session))

    def resume(self, game_id: str) -> None:
        context = self.context
        context.scenes.go_home(Loading(context, lambda: context.store.load(game_id), Play))
