# Issues of your own, each with a few examples. Their other wordings are found too. For example:
# long wait: [waited an hour, took too long, slow to arrive]
# cold food:
#   examples: [the soup came cold, lukewarm chips]
#   not: [ice cold cider]  # what only sounds alike
#   was: [food served cold]  # discovered issues that it renames or merges
# hard to park: {hidden: true}  # left out of the results
