problem_format_version: legacy
name: Mirrors
uuid: c2011118-41a7-4699-8f3a-aad515d04c98
source: Baekjoon Online Judge, problem 2151
# The statement, programs and data here are gridwalk's own, under the MIT licence, for which the
# format has no name.
license: educational
rights_owner: The gridwalk authors
validation: default
# With no validator_flags, wrong words are caught and spacing is forgiven. space_change_sensitive
# would catch spacing too, but also refuse a blank line at the end, which the original judge takes.
