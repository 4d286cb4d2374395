# First names that hearing favours when players introduce themselves. Any other can be said or typed.
version: 1
regions: en_GB en_US en_IE
titles: >-
  Mum Mom Mummy Mommy Dad Daddy Granny Gran Grandma Nan Nana Nanny Grandad Granddad Grandpa Gramps
  Pops Uncle Aunt Auntie Aunty Cousin Mr Mrs
alone: Mum Mom Mummy Mommy Dad Daddy
names: >-
  Adam Alex Alice Amelia Amy Andrew Anna Ava Ben Bill Bob Charlie Charlotte Chloe Chris Claire Dad
  Daniel David Edward Elizabeth Ella Emily Emma Ethan Frank George Grace Grandma Grandpa Hannah Harry
  Helen Henry Isabel Jack Jacob James Jane Jennifer Jessica Joe John Julia Karen Kate Laura Leo Liam
  Lily Linda Lisa Lola Lucy Luke Maria Mark Mary Matthew Max Mia Michael Mohammed Mum Nick Noah Oliver
  Olivia Oscar Paul Pedro Peter Priya Rachel Richard Robert Rose Ruby Sam Sarah Simon Sophie Steve
  Susan Thomas Tim Tom William Zoe
