name: Expropriate
type: Sorcery
cost: '{7}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: vote
    words: [time, money]
  - kind: repeat
    effects:
    - {kind: extra_turn}
    times:
      kind: tally
      'on': {event: votes, counter: time}
      span: this_way
  - kind: for_each
    of:
      kind: involved
      'on': {event: votes, counter: money}
      part: player
      span: this_way
    effects:
    - kind: apply
      what:
        kind: choose
        of: {kind: filter, owner: each}
      changes:
      - {kind: control}
      duration: forever
  - {kind: move, what: self, to: exile}
