name: Oaken Brawler
type: Creature - Treefolk Warrior
cost: '{3}{W}'
pt: 2/4
abilities:
- kind: triggered
  effects:
  - {kind: clash}
  - kind: if
    condition:
      kind: compare
      left:
        kind: tally
        'on': {event: wins_clash, player: you}
        span: this_way
      relation: '>'
      right: 0
    effects:
    - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: moves, subject: self, destination: battlefield}
