"""Each part takes a browser and a server of the checkout, and yields its targets."""

from tests.bench import fixing, grading, own, solvers, startup, tasks, waits

PARTS = {
    "solvers": solvers.measure,
    "startup": startup.measure,
    "tasks": tasks.measure,
    "accepted": waits.accepted,
    "wrong": waits.wrong,
    "second-check": grading.second_check,
    "grading": grading.measure,
    "growth": grading.growth,
    "fixes": fixing.in_command,
    "fixing": fixing.in_page,
    "own": own.measure,
    "own-page": waits.own_problem,
    "shares": waits.shares,
}
