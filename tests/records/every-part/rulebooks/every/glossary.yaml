Bank:
  text: The edge of the **river**, where a [[Catch]] is landed. See [](#hand).
  aliases: [Shore]
  see_also: [Catch]
Catch: |
  Whatever you take in a turn:

  - a fish
  - or {{ rules.bonus }} {coin}
Sly: It stacks.
