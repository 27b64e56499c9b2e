name: Dream Prowler
type: Creature - Illusion
cost: '{2}{U}{U}'
pt: 1/5
abilities:
- kind: rule
  rule: cant_be_blocked
  condition:
    kind: all_of
    of:
    - kind: is
      of: self
      fits:
        kind: filter
        all: [attacking]
    - kind: compare
      left:
        kind: count
        of:
          kind: filter
          all: [Creature, attacking]
      relation: '='
      right: 1
