problem_format_version: legacy
name: Whirlpools
uuid: 3a9257ce-8c3f-46fd-a5ff-17b0a9e3e6e3
source: SW Expert Academy, problem 4193
# The statement, programs and data here are gridwalk's own, under the MIT licence, for which the
# format has no name.
license: educational
rights_owner: The gridwalk authors
validation: default
# With no validator_flags, wrong words are caught and spacing is forgiven. space_change_sensitive
# would catch spacing too, but also refuse a blank line at the end, which the original judge takes.
