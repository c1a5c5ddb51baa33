"""The campaign that is made in the Workshop, and its text on its shelf."""

from dataclasses import dataclass, field

from ..coasts.campaign import LONGEST


@dataclass
class OwnCampaign:
    title: str = ""
    tagline: str = ""
    author: str = ""
    coasts: list[str] = field(default_factory=list)  # their keys, in order
    ending: list[str] = field(default_factory=list)  # its lines, with "" for one that is skipped

    @classmethod
    def of(cls, text: str) -> "OwnCampaign":
        own = cls()
        for name, _, words in (line.partition(": ") for line in text.split("\n")):
            if name in LONGEST:
                setattr(own, name, words)
            elif name == "coast":
                own.coasts.append(words)
            elif name == "ending":
                own.ending.append(words)
        return own

    def as_text(self) -> str:
        """It is empty if the campaign is."""
        words = [f"{name}: {getattr(self, name)}" for name in LONGEST if getattr(self, name)]
        coasts = [f"coast: {key}" for key in self.coasts]
        return "\n".join([*words, *coasts, *(f"ending: {line}" for line in self.ending)])
