"""The number that each rule of the trace has in each edition. A dash means that it has none there."""

_TABLE = """
                         2000    2003    2014     2019     2026
priority                 408.1c  408.1c  116.3    117.3    117.3
pass                     408.1c  408.1c  116.3d   117.3d   117.3d
cast                     409.1   409.1   601.2    601.2    601.2
activate                 409.1   409.1   602.2    602.2    602.2
mana-ability             411.1   411.1   605.3b   605.3b   605.3b
mana-added               406.1a  406.1a  106.4    106.4    106.4
cost                     409.1f  409.1f  601.2g   601.2h   601.2h
play-land                214.9a  214.9a  305.1    305.1    305.1
resolves                 413.1   413.1   608.1    608.1    608.1
effect                   413.2b  413.2b  608.2c   608.2c   608.2c
permanent-resolves       401.3   401.3   608.3    608.3    608.3
leaves-stack             401.3   401.3   608.2k   608.2k   608.2n
targets-illegal          413.2a  413.2a  608.2b   608.2b   608.2b
condition-false          410.8   410.8   603.4    603.4    603.4
trigger                  410.2   410.2   603.2    603.2    603.2
trigger-stacked          410.3   410.3   603.3    603.3    603.3
trigger-removed          410.4   410.4   603.3d   603.3d   603.3d
copy                     -       503.10  706.10   706.10   707.10
continuous-effect        418.3   418.3   611.2    611.2    611.2
duration-ends            418.3a  418.3a  611.2a   611.2a   611.2a
replacement              419.5   419.5   614.6    614.6    614.6
enters-replacement       419.1   419.1   614.12   614.12   614.12
prevention               419.7   419.7   615.6    615.6    615.6
regeneration             419.6b  419.6b  701.12a  701.14a  701.19a
indestructible           -       -       702.12b  702.12b  702.12b
damage-results           -       -       119.3    120.3    120.3
failed-draw              102.2   102.2   120.4    121.4    121.4
turned-over              -       -       110.6    110.5    110.5
phasing                  -       502.15  702.25   702.25   702.26
turn                     300.1   300.1   500.1    500.1    500.1
step                     300.2   300.2   500.2    500.2    500.2
untap-step               302.1   302.1   502.2    502.3    502.3
day-and-night            -       -       -        -        731.1
turn-draw                304.1   304.1   504.1    504.1    504.1
lore                     -       -       -        714.3b   505.4
set-in-motion            -       -       904.9    904.9    904.9
pool-empties             300.4   300.4   500.4    500.4    500.5
mana-burn                300.4   300.4   -        -        -
hand-size                314.1a  314.1a  514.1    514.1    514.1
damage-wears-off         314.1b  314.1b  514.2    514.2    514.2
end-the-turn             -       -       713.1    716.1    724.1
attack                   308.1   308.1   508.1    508.1    508.1
band                     -       502.10b 702.21c  702.21c  702.22c
goad                     -       -       -        701.37a  701.15a
attacking-taps           308.2   308.2   508.1f   508.1f   508.1f
block                    309.1   309.1   509.1    509.1    509.1
damage-assigned          310.1   310.1   510.1    510.1    510.1
damage-stacked           310.2   310.2   -        -        -
combat-damage            310.4   310.4   510.2    510.2    510.2
removed-from-combat      306.2   306.2   506.4    506.4    506.4
concede                  102.7   102.7   104.3a   104.3a   104.3a
leaves-game              -       -       800.4a   800.4a   800.4a
draw-for-some            -       -       104.5    104.5    104.5
mandatory-loop           102.6   102.6   104.4b   104.4b   104.4b
game-over                102.3   102.3   104.1    104.1    104.1
state-based-actions      420.3   420.3   704.3    704.3    704.3
no-life                  420.5a  420.5a  704.5a   704.5a   704.5a
empty-library            420.5a  420.5g  704.5b   704.5b   704.5b
poison                   -       420.5h  704.5c   704.5c   704.5c
token-ceases             420.5f  420.5f  704.5d   704.5d   704.5d
copy-ceases              -       420.5j  704.5e   704.5e   704.5e
zero-toughness           420.5b  420.5b  704.5f   704.5f   704.5f
lethal-damage            420.5c  420.5c  704.5g   704.5g   704.5g
deathtouch               -       -       704.5h   704.5h   704.5h
no-loyalty               -       -       704.5i   704.5i   704.5i
planeswalker-uniqueness  -       -       704.5j   -        -
legend-rule              420.5e  420.5e  704.5k   704.5j   704.5j
world-rule               -       420.5i  704.5m   704.5k   704.5k
aura-falls               420.5d  420.5d  704.5n   704.5m   704.5m
unattach                 -       -       704.5p   704.5n   704.5n
counters-cancel          -       -       704.5r   704.5q   704.5q
counter-limit            -       -       704.5s   704.5r   704.5r
saga-ends                -       -       -        704.5s   704.5s
no-defense               -       -       -        -        704.5v
battle-protector         -       -       -        -        704.5w
role-rule                -       -       -        -        704.5y
start-speed              -       -       -        -        704.5z
commander-damage         -       -       704.5v   704.5v   704.6c
commander-returns        -       -       -        -        704.6d
scheme-returns           -       -       704.5w   704.5w   704.6e
layer-copy               214.5   418.5e  613.1a   613.1a   613.1a
layer-control            -       -       613.1b   613.1b   613.1b
layer-text               -       -       613.1c   613.1c   613.1c
layer-type               -       -       613.1d   613.1d   613.1d
layer-color              -       -       613.1e   613.1e   613.1e
layer-ability            -       -       613.1f   613.1f   613.1f
layer-all                418.5c  418.5e  -        -        -
layer-defining           -       -       613.3a   613.3a   613.4a
layer-setting            -       -       613.3b   613.3b   613.4b
layer-modifying          -       -       613.3c   613.3c   613.4c
layer-counters           -       -       613.3d   613.3d   -
layer-switching          -       -       613.3e   613.3e   613.4d
"""


def _by_edition() -> dict[str, dict[str, str]]:
    editions, *rows = (line.split() for line in _TABLE.strip().splitlines())
    return {
        edition: {row[0]: row[column] for row in rows if row[column] != "-"}
        for column, edition in enumerate(editions, 1)
    }


RULE_NUMBERS = _by_edition()
