<#-- Lists a jar's libraries by group. A group without a text in this folder fails the build. -->
This jar holds the libraries below. Each group of them is followed by its notice.
<#assign libraries = dependencyMap?sequence>
<#assign groups = libraries?map(entry -> entry.getKey().groupId)>
<#list groups as group>
<#if groups?seq_index_of(group) == group?index>

================================================================================
<#list libraries?filter(entry -> entry.getKey().groupId == group) as entry>
<#assign library = entry.getKey()>
${group}:${library.artifactId}:${library.version} (${entry.getValue()?join(" or ")})
</#list>

<#include group + ".txt" parse=false>
</#if>
</#list>
