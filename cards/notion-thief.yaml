name: Notion Thief
type: Creature - Human Rogue
cost: '{2}{U}{B}'
pt: 3/1
keywords: [flash]
abilities:
- kind: replace
  'on': {event: draws, player: opponents}
  effects:
  - {kind: draw}
  condition:
    kind: not
    of:
      kind: all_of
      of:
      - {kind: during, step: draw}
      - kind: is
        of: active_player
        fits:
          kind: filter
          all: [player]
          among: event_player
      - kind: compare
        left:
          kind: tally
          'on': {event: draws, player: event_player}
          earlier: true
          span: this_step
        relation: '='
        right: 0
