"""The rank letters of other languages, drawn to the stroke and the serifs of the deck's own.

A letter that is not here, such as the Cyrillic К, keeps the shape of the one that it replaces.
"""

_B = "M-285-460H10a205 205 0 0 1 0 410H-185H30a255 255 0 0 1 0 510H-285M-185-460V460"

OUTLINES = {
    "B": _B,
    "D": "M-285-460H-15a290 300 0 0 1 290 300v320a290 300 0 0 1-290 300H-285M-185-460V460",
    "R": "M-285-460H25a235 235 0 0 1 0 470H-185m0-470V460m-100 0h200M5 30 185 440M85 460h200",
    "V": "M-270-460h160m-90 10L0 460l200-910m-90-10h160",
    "\N{CYRILLIC CAPITAL LETTER VE}": _B,
    "Д": "M-285 460V320H285V460M-175-460H265M175-460V320M-75-460V-90Q-75 180-185 300",
    "\N{CYRILLIC CAPITAL LETTER TE}": "M-275-270V-460H275V-270M0-460V460M-130 460H130",
}
