problem_format_version: legacy
name: Monocycle
uuid: 8d5668ff-4733-4740-b685-1d4cf3c8e13e
source: UVa Online Judge, problem 10047
# The statement, programs and data here are gridwalk's own, under the MIT licence, for which the
# format has no name.
license: educational
rights_owner: The gridwalk authors
validation: default
# The wording and the blank lines of the output count.
validator_flags: case_sensitive space_change_sensitive
