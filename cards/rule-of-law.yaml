name: Rule of Law
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: rule
  rule: cant_be_cast
  what: {kind: filter, zone: stack, controller: players}
  condition:
    kind: compare
    left:
      kind: tally
      'on':
        event: casts
        player: {kind: controller_of, of: affected}
    relation: '>='
    right: 1
