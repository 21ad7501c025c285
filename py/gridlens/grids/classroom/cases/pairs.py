"""For each pair of digits, a small class whose one best swap is of those digits: as neighbours, and apart.

Found by search, so that together they also put each digit on each kind of seat. docs/tests.md lists what they cover.
"""

from itertools import combinations

from gridlens.grids.cases import Plan
from gridlens.grids.classroom.solver import DIGITS

# A line for each lower digit, and on it a class for each higher one.
_SKETCHES = {
    "neighbours": """
        191/004/111 802/220/006 0/1/6/0/0/3 252/545/204 530/006/303 6/0/0/8/2/5 7673/3076/5050 555/805/615 4901/5905
        8111/1325 332/093/133 516214 156/250/313 85/47/60/61 8/2/8/9/7/1 353/689/113/666 470199
        342/232/372 293/242/216 422/222/453 361/256/693 6/0/4/1/2/7 483882 634/983/219
        432/636/361 550/255/355 466/131/333 073/673/841 2/3/8/4/2/8 338/933/929
        5/5/4/1/9/4 544/456/938 744/628/644 384/480/145 229/920/943
        5/6/7/3/6/3 577/554/857 4/5/7/4/5/8 553/697/690
        717/768/776 657/898/937 889/866/094
        989/477/977 994/749/194
        194/839/990
    """,
    "apart": """
        0/9/3/1/8/3 280824 294/634/380 400748 440/654/455 063/666/163 047/187/523 773/610/895 002/949/992
        0151/1101/7022/0161 362321 134/084/244 545/832/421 776/108/012 974/082/147 901/014/848 107/139/018
        243/623/222 232/492/344 2/2/4/3/8/5 664/622/256 323/525/725 887/061/228 879/747/424
        536/493/433 385/765/338 330816 723/851/578 638/716/885 970333
        894/758/978 622/140/313 634/778/754 873744 458/099/499
        575/506/566 7/2/7/1/5/1 888/846/555 957/651/525
        376/766/746 262508 867/958/995
        375896 509/170/118
        816/685/859
    """,
}

PAIRS = {
    (reach, low, high): Plan.drawn(f"{reach}-{low}-and-{high}", sketch)
    for reach, sketches in _SKETCHES.items()
    for (low, high), sketch in zip(combinations(DIGITS, 2), sketches.split(), strict=True)
}
