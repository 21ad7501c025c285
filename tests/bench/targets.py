from typing import NamedTuple


class Target(NamedTuple):
    name: str
    measured: float | None
    sign: str
    required: float | None
    aim: float | None = None

    def meets(self, bound):
        return self.measured >= bound if self.sign == ">=" else self.measured <= bound

    def against(self, bound):
        if bound is None or self.measured is None:
            return ""
        return f"{self.sign} {bound}: {'met' if self.meets(bound) else 'MISSED'}"

    def __str__(self):
        measured = "absent" if self.measured is None else f"{self.measured:.3g}"
        return f"| {self.name} | {measured} | {self.against(self.required)} | {self.against(self.aim)} |"
