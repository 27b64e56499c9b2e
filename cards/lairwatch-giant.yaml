name: Lairwatch Giant
type: Creature - Giant Warrior
cost: '{5}{W}'
pt: 5/3
abilities:
- {kind: rule, rule: extra_blocks, amount: 1}
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [first strike]
  'on':
  - {event: blocks, subject: self, per: subject}
  provided:
    kind: compare
    left: {kind: count, of: other}
    relation: '>='
    right: 2
