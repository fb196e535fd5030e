"""The person who is playing: their profile, stored games and settings."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game import catalog
from game.core.errors import BadInput
from game.core.kind import Kind
from game.player import players
from game.player.players import Profile
from game.player.settings import Setting, Settings, T
from game.store import Store, store_path
from scenes.devices.bindings import Bindings
from scenes.shell.par_finder import ParFinder

if TYPE_CHECKING:
    from game.core.session import AnySession


class Player:
    """The person at the window, with all of theirs that outlasts a screen.

    This is not a character on a board. The app makes one `Player`, and hands it to each screen
    that needs any of these:

    - `profile`: their name and id.
    - `store`: their games, both in progress and ended.
    - `settings`: their choices, as a value that never changes. `player.change(muted=True)`
      replaces it and saves the change, so a screen should read it afresh each time.

    When someone else takes over, `become` swaps all three inside this same object, so whatever
    holds it stays up to date.
    """

    def __init__(self, profile: Profile, is_guest: bool = False) -> None:
        """A guest shares the window for a while, and is not the one for the next launch."""
        self._is_guest = is_guest
        self._guests: dict[str, Player] = {}
        self._open(profile)

    def _open(self, profile: Profile) -> None:
        """Open a profile's store, read its settings, and make it the one for the next launch."""
        self.profile = profile
        self.store = Store(store_path(profile.id))
        self.settings = Settings.restored(self.store.settings())
        self._par_finder = ParFinder(self.store)
        self._mark_latest()

    def _mark_latest(self) -> None:
        if not self._is_guest:
            players.mark_latest(self.profile)

    def become(self, profile: Profile) -> None:
        """Switch to another player, or take on this one's new name. No game may be open."""
        if profile.id == self.profile.id:
            self.profile = profile
            return
        self.close()
        unshown_notices = self.store.notices
        self._open(profile)
        self.store.notices.extend(unshown_notices)

    def close(self) -> None:
        """Give ended games the stars that they are still owed, and close the store."""
        self.dismiss_guests()
        self._par_finder.finish_ended_games()
        self.store.close()
        self._mark_latest()

    # Guests

    def seated(self, profile: Profile) -> Player:
        """This player if the profile is theirs, or else a guest, whose store stays open."""
        if profile.id == self.profile.id:
            return self
        if profile.id not in self._guests:
            self._guests[profile.id] = Player(profile, is_guest=True)
        return self._guests[profile.id]

    def dismiss_guests(self) -> None:
        """Close the guests' stores. None of their games may be open."""
        for guest in self._guests.values():
            guest.close()
            self.store.notices.extend(guest.store.notices)
        self._guests = {}

    # Settings

    def change(self, **values: Any) -> None:
        """Change and save settings by name, as in `change(music=0)`."""
        self.settings = replace(self.settings, **values)
        self.store.save_settings(values)

    def toggle(self, name: str) -> None:
        """Turn the setting of that name on if it is off, or off if it is on, and save it."""
        self.change(**{name: not getattr(self.settings, name)})

    def set(self, setting: Setting[T], value: T) -> None:
        """Change and save one of a puzzle's own settings."""
        of_puzzles = self.settings.of_puzzles | {setting.name: value}
        self.settings = replace(self.settings, of_puzzles=of_puzzles)
        self.store.save_settings({setting.name: value})

    def mark_taught(self, key: str) -> None:
        """Note that a tip has been read, or a lesson done."""
        if key not in self.settings.taught:
            self.change(taught=[*self.settings.taught, key])

    @property
    def keys(self) -> Bindings:
        """The keys and gamepad buttons, as this player has rebound them."""
        return Bindings(self.settings.keys)

    def chosen_kind(self, mode: str) -> Kind:
        """The kind that the player last chose in that mode, or else the puzzle's first."""
        first = catalog.PUZZLES[mode].first_kind
        try:
            chosen = catalog.new_game(catalog.newest_kind(self.settings.kinds[mode])).typed_kind
        except (KeyError, BadInput):
            return first
        if chosen.mode != mode or chosen.level:
            return first
        return chosen

    def choose_kind(self, kind: Kind) -> None:
        """Save a kind as the player's choice for its mode, which `chosen_kind` then returns."""
        self.change(kinds=self.settings.kinds | {kind.mode: catalog.new_game(str(kind)).kind})

    # Photos and par

    def keep_photo(self, jpeg: bytes) -> str:
        """Add a photo to this player's Album, and return its name."""
        from game.pictures import library  # the title's first frame does not wait for Pillow

        return library.keep_photo(jpeg, self.profile.id)

    def want_par(self, session: AnySession) -> None:
        """Queue a game to have its par found over the coming frames, if it needs one."""
        self._par_finder.add(session)

    def find_pars(self, seconds: float) -> None:
        """Search for the queued games' pars for about that long. The loop calls it every frame."""
        seconds_each = seconds / (1 + len(self._guests))
        self._par_finder.search_for(seconds_each)
        for guest in self._guests.values():
            guest.find_pars(seconds_each)
            while guest.store.notices:
                self.store.notices.append(guest.store.notices.popleft())
